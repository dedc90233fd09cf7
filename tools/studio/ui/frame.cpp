/* Dear ImGui's context, the look, and the panes. */
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "studio/ui/kit.h"

static const char *find_font() {
    for (const char *path :
         {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/TTF/DejaVuSans.ttf",
          "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf", "/System/Library/Fonts/Supplemental/Arial.ttf"})
        if (access(path, R_OK) == 0) return path;
    return nullptr;
}

static ImFont *add_font(float size, const ImWchar *ranges) {
    ImFontAtlas *fonts = ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = size;
    config.OversampleH = 2;
    const char *path = find_font();
    return path ? fonts->AddFontFromFileTTF(path, size, &config, ranges) : fonts->AddFontDefault(&config);
}

static void set_colors(ImVec4 *colors) {
    const uint32_t raised = 0x3A3F4D, lit = 0x4B5264;
    const std::pair<ImGuiCol, uint32_t> chosen[] = {
        {ImGuiCol_Text, UI_TEXT},          {ImGuiCol_TextDisabled, UI_DIM},
        {ImGuiCol_WindowBg, UI_PANE},      {ImGuiCol_PopupBg, 0x282C37},
        {ImGuiCol_ChildBg, UI_BAR},        {ImGuiCol_Border, UI_GREY},
        {ImGuiCol_FrameBg, UI_WELL},       {ImGuiCol_FrameBgHovered, raised},
        {ImGuiCol_FrameBgActive, raised},  {ImGuiCol_Button, raised},
        {ImGuiCol_ButtonHovered, lit},     {ImGuiCol_ButtonActive, UI_BLUE},
        {ImGuiCol_Header, UI_BAR},         {ImGuiCol_HeaderHovered, raised},
        {ImGuiCol_HeaderActive, lit},      {ImGuiCol_CheckMark, UI_BLUE},
        {ImGuiCol_ScrollbarBg, UI_BAR},    {ImGuiCol_ScrollbarGrab, UI_GREY},
        {ImGuiCol_TitleBgActive, UI_WELL}, {ImGuiCol_ModalWindowDimBg, 0x80000000}};
    for (auto [which, color] : chosen) colors[which] = kit_tint(color);
}

static void set_size(float em) {
    /* Latin, Greek and Cyrillic for names; then dashes, quotes and the ellipsis. */
    static const ImWchar text[] = {0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2026, 0}, ascii[] = {0x20, 0x7E, 0};
    kit().em = em;
    ImGui::GetIO().Fonts->Clear();
    add_font(em, text);
    kit().large = add_font(64, ascii);
    ImGui_ImplOpenGL3_DestroyDeviceObjects();

    ImGuiStyle &style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 3};
    style.ItemSpacing = {5, 4};
    style.ItemInnerSpacing = {6, 4};
    style.FrameRounding = style.PopupRounding = style.ChildRounding = 4;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(em / 15);
    style.WindowBorderSize = 0;
    style.WindowMinSize = {1, 1};
    set_colors(style.Colors);
}

void ui_open(SDL_Window *window, SDL_GLContext context) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().UserData = new ui_kit;
    kit().window = window;
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void ui_close(void) {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    delete &kit();
    ImGui::DestroyContext();
}

void ui_event(const SDL_Event *event) { ImGui_ImplSDL2_ProcessEvent(event); }

ui_box ui_begin_frame(void) {
    int width, height;
    SDL_GetWindowSize(kit().window, &width, &height);
    float scale = std::min(static_cast<float>(width) / 1280, static_cast<float>(height) / 720);
    float em = std::max(12.0F, std::round(15 * (scale < 1 ? scale : std::pow(scale, 0.65F))));
    if (em != kit().em) set_size(em);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    /* The backend asks where the mouse is now, which on a slow frame is not where it was clicked. */
    ImGuiIO &io = ImGui::GetIO();
    int x, y;
    SDL_GetMouseState(&x, &y);
    if (SDL_GetMouseFocus() == kit().window) io.MousePos = {static_cast<float>(x), static_cast<float>(y)};
    ImGui::NewFrame();
    bool busy = ImGui::IsAnyMouseDown() || (kit().rested < 0.5F && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) ||
                !ImGui::IsAnyItemHovered();
    kit().rested = busy ? 0 : kit().rested + io.DeltaTime;
    return {0, 0, static_cast<float>(width), static_cast<float>(height)};
}

void ui_end_frame(void) {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

float ui_em(void) { return kit().em; }

bool ui_has_keys(void) { return ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

ui_point ui_pointer(bool *down) {
    const ImGuiIO &io = ImGui::GetIO();
    if (down) *down = io.MouseDown[0];
    return ImGui::IsMousePosValid() ? ui_point{io.MousePos.x, io.MousePos.y} : ui_point{-1, -1};
}

void ui_listen(ui_listener *listener, void *user) {
    kit().listener = listener;
    kit().listener_user = user;
}

static const ImGuiWindowFlags fixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                      ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
                                      ImGuiWindowFlags_NoFocusOnAppearing;

static void begin_window(const char *name, uint32_t color, ImVec2 padding, float rounding, ImGuiWindowFlags flags) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, kit_color(color));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, rounding);
    ImGui::Begin(name, nullptr, fixed | flags);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    ui_group(name);
}

void ui_pane_begin(const char *name, ui_box box, ui_pane_kind kind) {
    ImGui::SetNextWindowPos({box.x, box.y});
    ImGui::SetNextWindowSize({box.width, box.height});
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoBringToFrontOnFocus;
    flags |= kind == UI_PANE_SIDE ? ImGuiWindowFlags_AlwaysVerticalScrollbar
                                  : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    begin_window(name, kind == UI_PANE_BAR ? UI_BAR : UI_PANE,
                 kind == UI_PANE_BARE ? ImVec2() : ImGui::GetStyle().WindowPadding, 0, flags);
}

void ui_pane_end(void) { ImGui::End(); }

void ui_card_begin(const char *name, ui_point at, ui_point pivot, float width, uint32_t color) {
    ImGui::SetNextWindowPos({at.x, at.y}, ImGuiCond_Always, {pivot.x, pivot.y});
    ImGui::SetNextWindowSize({width, 0});
    begin_window(name, color, {0.5F * ui_em(), 0.35F * ui_em()}, 0.4F * ui_em(),
                 ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoScrollbar);
}

void ui_card_end(void) { ImGui::End(); }

bool ui_menu_begin(const char *name, bool open_now) {
    if (open_now) ImGui::OpenPopup(name);
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, 0.7F * ImGui::GetIO().DisplaySize.y});
    if (!ImGui::BeginPopup(name)) return false;
    ui_group(name);
    return true;
}

bool ui_dialog_begin(const char *title, bool open_now, float width) {
    ImVec2 size = ImGui::GetIO().DisplaySize;
    if (open_now) {
        ImGui::OpenPopup(title);
        kit().dialog_opened = ImGui::GetFrameCount();
    }
    ImGui::SetNextWindowPos({size.x / 2, size.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(width, size.x), 0});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) return false;
    ui_group(title);
    return true;
}

void ui_popup_end(bool close) {
    if (close || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void ui_list_begin(const char *name, float height) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0.3F * ui_em(), 0.3F * ui_em()});
    ImGui::BeginChild(name, {0, height}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
}

void ui_list_end(void) { ImGui::EndChild(); }
