/* What the files of the widget kit share. */
#ifndef STUDIO_UI_KIT_H
#define STUDIO_UI_KIT_H

#include <imgui.h>

#include <string>

#include "studio/ui/ui.h"

struct ui_kit {
    SDL_Window *window = nullptr;
    float em = 0;
    float rested = 0;       /* Seconds since the mouse did anything. */
    int dialog_opened = -1; /* The frame in which a dialog last opened. */
    ImFont *large = nullptr;
    ImDrawList *screen = nullptr; /* While a screen is being painted. */
    ImVec2 screen_size;
    std::string group;
    std::string typed_in; /* The number field that is being typed in, */
    double typed = 0;     /* and what it holds so far. */
    ui_listener *listener = nullptr;
    void *listener_user = nullptr;
};

inline ui_kit &kit() { return *static_cast<ui_kit *>(ImGui::GetIO().UserData); }

inline ImU32 kit_color(uint32_t color) {
    return IM_COL32(color >> 16 & 255, color >> 8 & 255, color & 255, 255 - (color >> 24));
}

inline ImVec4 kit_tint(uint32_t color) { return ImGui::ColorConvertU32ToFloat4(kit_color(color)); }

#endif
