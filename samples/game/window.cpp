#include "window.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>

namespace arena {
namespace {

constexpr ImU32 white = IM_COL32(235, 235, 240, 255), grey = IM_COL32(130, 135, 150, 255),
                gold = IM_COL32(250, 205, 90, 255), blue = IM_COL32(90, 160, 250, 255),
                red = IM_COL32(225, 90, 80, 255), green = IM_COL32(110, 205, 120, 255),
                ground = IM_COL32(38, 42, 52, 255), night = IM_COL32(20, 22, 28, 255);
constexpr float pixels_per_metre = 34;

ImDrawList& canvas() { return *ImGui::GetBackgroundDrawList(); }

ImVec2 from_centre(float x, float y) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    return {size.x / 2 + x, size.y / 2 + y};
}

ImVec2 on_screen(const sb::Vector& position) {
    return from_centre(static_cast<float>(position.x.to_double()) * pixels_per_metre,
                       -static_cast<float>(position.z.to_double()) * pixels_per_metre);
}

void write(ImVec2 centre, const std::string& text, ImU32 ink, float size = 13) {
    const ImVec2 extent = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0, text.c_str());
    canvas().AddText(nullptr, size, {centre.x - extent.x / 2, centre.y - extent.y / 2}, ink, text.c_str());
}

void draw_actor(const sb::World& world, const sb::ActorView& actor, bool is_player) {
    const sb::Database& content = *world.database();
    const ImVec2 at = on_screen(actor.position);
    const bool is_hero = actor.team == "heroes";
    canvas().AddCircleFilled(at, is_hero ? 12 : 17, !actor.alive ? grey : is_player ? gold : is_hero ? blue : red);
    if (actor.casting != sb::SkillId::None) canvas().AddCircle(at, is_hero ? 15 : 20, white);

    const double most = std::max(1.0, world.max(actor.id, content.life).value_or(1).to_double());
    const auto life = static_cast<float>(world.value(actor.id, content.life).value_or(0).to_double() / most);
    canvas().AddRectFilled({at.x - 22, at.y - 27}, {at.x + 22, at.y - 23}, night);
    canvas().AddRectFilled({at.x - 22, at.y - 27}, {at.x - 22 + 44 * life, at.y - 23}, green);
    std::string caption(actor.name);
    for (const sb::InstanceView& instance : world.instances(actor.id)) {
        if (instance.remaining) caption.append(" +").append(content.name_of(instance.effect));
    }
    write({at.x, at.y + 27}, caption, white);
}

void draw_skills(const sb::World& world, sb::ActorId player) {
    const std::vector<sb::SkillView> known = world.skills(player);
    for (std::size_t i = 0; i < player_skills.size(); ++i) {
        const auto skill = std::ranges::find(known, world.database()->skill(player_skills[i]), &sb::SkillView::skill);
        const bool is_ready = skill != known.end() && skill->charges > 0;
        write(from_centre(170 * (static_cast<float>(i) - 1), 280),
              std::to_string(i + 1) + " " + std::string(player_skills[i]), is_ready ? gold : grey, 26);
    }
}

void draw_battle(const Game& game) {
    const sb::World& world = *game.world;
    canvas().AddRectFilled(from_centre(-255, -255), from_centre(255, 255), ground, 16);
    for (const sb::ActorId actor : world.actors())
        draw_actor(world, *world.actor(actor), actor == game.battle->player());
    for (const Popup& popup : game.battle->popups()) {
        const auto age = static_cast<float>((world.now() - popup.since).to_double());
        const ImVec2 victim = on_screen(popup.position);
        write({victim.x + 42, victim.y - 50 * age}, std::to_string(popup.amount.whole()), gold);
    }
    draw_skills(world, game.battle->player());
    if (const auto won = game.battle->won()) write(from_centre(0, -180), *won ? "Victory" : "Defeat", white, 39);
}

void draw(const Game& game, Phase phase) {
    canvas().AddRectFilled({}, ImGui::GetIO().DisplaySize, night);
    if (phase == Phase::Battle) {
        draw_battle(game);
    } else {
        write(from_centre(0, -60), "ARENA", gold, 65);
    }
    if (phase == Phase::Menu) {
        write(from_centre(0, 20), "Press Enter to fight", white, 26);
        write(from_centre(0, 60), "W A S D move, 1 2 3 cast. Blows from behind hurt more.", grey);
    }
    if (game.link && game.link->attached()) {
        write(from_centre(0, -280), game.link->paused() ? "Paused by the editor" : "The editor is attached", green);
    }
}

Controls read_controls() {
    const auto axis = [](ImGuiKey less, ImGuiKey more) {
        return (ImGui::IsKeyDown(more) ? 1 : 0) - (ImGui::IsKeyDown(less) ? 1 : 0);
    };
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(key, false); };
    return {axis(ImGuiKey_A, ImGuiKey_D),
            axis(ImGuiKey_W, ImGuiKey_S),
            {pressed(ImGuiKey_1), pressed(ImGuiKey_2), pressed(ImGuiKey_3)},
            pressed(ImGuiKey_Enter)};
}

}  // namespace

bool play_in_window(Flow& flow) {
    GLFWwindow* window = glfwInit() != 0 ? glfwCreateWindow(640, 620, "Arena", nullptr, nullptr) : nullptr;
    if (window == nullptr) return false;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init();

    while (flow.running() && glfwWindowShouldClose(window) == 0) {
        glfwWaitEventsTimeout(0.01);
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        flow.data().controls = read_controls();
        flow.update(sb::Number::from_double(std::min(ImGui::GetIO().DeltaTime, 0.1F)));
        draw(flow.data(), flow.current().value_or(Phase::Launch));
        ImGui::Render();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);
    }

    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
    return true;
}

}  // namespace arena
