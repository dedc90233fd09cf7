/* Shapes and text, in a pane or on a screen in the world. */
#include <imgui_impl_opengl3.h>

#include <cmath>

#include "studio/ui/kit.h"

static ImDrawList *target() { return kit().screen ? kit().screen : ImGui::GetWindowDrawList(); }
static ImVec2 corner(ui_box box) { return {box.x, box.y}; }
static ImVec2 far_corner(ui_box box) { return {box.x + box.width, box.y + box.height}; }

void ui_fill(ui_box box, uint32_t color, float rounding) {
    target()->AddRectFilled(corner(box), far_corner(box), kit_color(color), rounding);
}

void ui_outline(ui_box box, uint32_t color, float rounding, float thickness) {
    target()->AddRect(corner(box), far_corner(box), kit_color(color), rounding, 0, thickness);
}

void ui_line(ui_point from, ui_point to, uint32_t color, float thickness) {
    target()->AddLine({from.x, from.y}, {to.x, to.y}, kit_color(color), thickness);
}

void ui_disc(ui_point center, float radius, uint32_t color) {
    target()->AddCircleFilled({center.x, center.y}, radius, kit_color(color));
}

void ui_arc(ui_point center, float radius, float from, float to, uint32_t color, float thickness) {
    target()->PathArcTo({center.x, center.y}, radius, -from, -to, 32);
    target()->PathStroke(kit_color(color), 0, thickness);
}

float ui_text_width(const char *text) { return ImGui::CalcTextSize(text).x; }

void ui_write(ui_box box, ui_align align, float size, uint32_t color, const char *text) {
    const ImFont *font = size > ui_em() ? kit().large : ImGui::GetFont();
    if (size == 0) size = ui_em();
    auto measure = [&](const char *piece) { return font->CalcTextSizeA(size, FLT_MAX, 0, piece).x; };
    std::string shown = text;
    if (measure(text) > box.width + 1) {
        const char *end = text;
        font->CalcTextSizeA(size, box.width - measure(".."), 0, text, nullptr, &end);
        shown = end == text ? "" : std::string(text, end) + "..";
    }
    float x = box.x + (box.width - measure(shown.c_str())) * static_cast<float>(align) / 2;
    target()->AddText(font, size, {std::round(x), std::round(box.y + (box.height - size) / 2)}, kit_color(color),
                      shown.c_str());
}

void ui_picture(ui_box box, unsigned texture) {
    union {
        uintptr_t name;
        ImTextureID id;
    } picture = {texture};
    target()->AddImage(picture.id, corner(box), far_corner(box), {0, 1}, {1, 0});
}

void ui_screen_begin(int width, int height) {
    kit().screen_size = {static_cast<float>(width), static_cast<float>(height)};
    ImDrawList *list = kit().screen = new ImDrawList(ImGui::GetDrawListSharedData());
    list->_ResetForNewFrame();
    list->PushTextureID(ImGui::GetIO().Fonts->TexID);
    list->PushClipRect({0, 0}, kit().screen_size);
}

void ui_screen_end(void) {
    ImDrawList *list = kit().screen;
    for (ImDrawVert &vertex : list->VtxBuffer) vertex.pos.y = kit().screen_size.y - vertex.pos.y;
    ImDrawData data;
    data.Valid = true;
    data.CmdLists = &list;
    data.CmdListsCount = 1;
    data.DisplaySize = kit().screen_size;
    data.FramebufferScale = {1, 1};
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    delete list;
    kit().screen = nullptr;
}
