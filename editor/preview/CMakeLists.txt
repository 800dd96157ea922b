spellbench_layer(preview
    SOURCES
        default_casters.cpp figures.cpp formula_values.cpp preview.cpp preview_scenario.cpp preview_script.cpp
        described_texts.cpp reachable_assets.cpp use_report.cpp
    USES language playback)
