spellbench_layer(assets
    SOURCES
        based_on.cpp based_on_problems.cpp overlay.cpp rank_lists.cpp
        bundle.cpp canonical.cpp check.cpp cursor.cpp declarations.cpp description_syntax.cpp field.cpp field_reference.cpp
        gate.cpp mentions.cpp object_checker.cpp schema.cpp shapes.cpp
        tables/actor_table.cpp tables/area_table.cpp tables/hit_table.cpp tables/language_table.cpp
        tables/command_table.cpp tables/curve_table.cpp tables/effect_table.cpp
        tables/machine_table.cpp tables/rows.cpp tables/scenario_table.cpp tables/settings_table.cpp
        tables/skill_table.cpp
    USES core formula)
