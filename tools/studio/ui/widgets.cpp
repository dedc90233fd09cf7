/* Text, buttons, sliders and meters. */
#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdio>

#include "studio/ui/kit.h"

static const uint32_t lit_color = 0x356BBF;

static ui_box item_box() {
    ImVec2 corner = ImGui::GetItemRectMin(), size = ImGui::GetItemRectSize();
    return {corner.x, corner.y, size.x, size.y};
}

static float row_width(float width) { return std::max(1.0F, width > 0 ? width : ui_room() + width); }

static ui_box inset(ui_box box) {
    float padding = ImGui::GetStyle().FramePadding.x;
    return {box.x + padding, box.y, box.width - 2 * padding, box.height};
}

/* Labels come from content and may hold "##", so they are painted here and are never ImGui's own. */
static std::string identity(const char *label) { return "##" + kit().group + "/" + label; }

void ui_announce(const char *label, ui_box box) {
    if (kit().listener && *label) kit().listener(kit().listener_user, identity(label).c_str() + 2, box);
}

static bool finish(const char *label, const char *tip, bool worked) {
    if (ImGui::IsItemVisible() && !ImGui::IsWindowAppearing()) ui_announce(label, item_box());
    ui_tip(tip);
    return worked;
}

void ui_group(const char *name) { kit().group = name; }

bool ui_section(const char *title, const char *tip) {
    if (ImGui::GetCursorPosY() > 2 * ui_em()) ui_gap();
    ui_group("section");
    bool open = finish(title, tip, ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen));
    ui_group(title);
    return open;
}

void ui_beside(float x) { ImGui::SameLine(x); }

void ui_flow(const char *label) {
    ImGui::SameLine();
    if (ui_text_width(label) + 2 * ImGui::GetStyle().FramePadding.x > ui_room()) ImGui::NewLine();
}

void ui_reveal_end(void) { ImGui::SetScrollY(1e6F); }

void ui_gap(void) { ImGui::Dummy({0.5F * ui_em(), 0.15F * ui_em()}); }

ui_box ui_space(float width, float height) {
    ImGui::Dummy({width, height});
    return item_box();
}

float ui_room(void) { return ImGui::GetContentRegionAvail().x; }
float ui_spacing(void) { return ImGui::GetStyle().ItemSpacing.x; }

void ui_text(uint32_t color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ImGui::PushStyleColor(ImGuiCol_Text, kit_color(color));
    ImGui::TextWrappedV(format, arguments);
    ImGui::PopStyleColor();
    va_end(arguments);
}

void ui_caption(uint32_t color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ImGui::AlignTextToFramePadding();
    ImGui::TextColoredV(kit_tint(color), format, arguments);
    va_end(arguments);
}

void ui_title(const char *text) { ui_write(ui_space(ui_room(), 2.6F * ui_em()), UI_LEFT, 2 * ui_em(), UI_TEXT, text); }

bool ui_hovered(void) { return ImGui::IsItemHovered() && kit().rested >= 0.5F; }

void ui_tip(const char *tip) {
    /* Dear ImGui 1.86 asserts if a window appears outside a dialog in that dialog's first frame. */
    if (!tip || !*tip || !ui_hovered() || kit().dialog_opened == ImGui::GetFrameCount()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(22 * ui_em());
    ImGui::TextUnformatted(tip);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool ui_wide_button(const char *label, bool lit, float width, const char *tip) {
    if (lit) {
        ImGui::PushStyleColor(ImGuiCol_Button, kit_color(lit_color));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, kit_color(UI_BLUE));
    }
    bool pressed = ImGui::Button(identity(label).c_str(), {width, ImGui::GetFrameHeight()});
    ImGui::PopStyleColor(lit ? 2 : 0);
    ui_write(item_box(), UI_MIDDLE, 0, UI_TEXT, label);
    return finish(label, tip, pressed);
}

bool ui_button(const char *label, bool lit, const char *tip) {
    float width = ui_text_width(label) + 2 * ImGui::GetStyle().FramePadding.x;
    return ui_wide_button(label, lit, std::min(width, 15 * ui_em()), tip);
}

bool ui_row(const char *label, uint32_t color, bool chosen) {
    ImGui::PushStyleColor(ImGuiCol_Header, kit_color(lit_color));
    float width = std::max(ui_room(), std::min(ui_text_width(label), 15 * ui_em()) + ui_em());
    bool pressed = ImGui::Selectable(identity(label).c_str(), chosen, ImGuiSelectableFlags_DontClosePopups,
                                     {width, 1.1F * ui_em()});
    ImGui::PopStyleColor();
    ui_write(inset(item_box()), UI_LEFT, 0, color, label);
    return finish(label, nullptr, pressed);
}

bool ui_check(const char *label, bool checked, const char *tip) {
    ImGui::PushID(kit().group.c_str());
    bool pressed = ImGui::Checkbox(label, &checked);
    ImGui::PopID();
    return finish(label, tip, pressed);
}

static void paint_bar(ui_box box, const char *label, const char *reading, float from, float to, uint32_t color) {
    float rounding = ImGui::GetStyle().FrameRounding;
    float low = std::clamp(std::min(from, to), 0.0F, 1.0F), high = std::clamp(std::max(from, to), 0.0F, 1.0F);
    if ((high - low) * box.width >= 1)
        ui_fill({box.x + low * box.width, box.y, (high - low) * box.width, box.height}, ui_faded(color, 0.62F),
                rounding);
    if (!*reading) {
        ui_write({box.x + 0.3F * ui_em(), box.y, box.width - 0.4F * ui_em(), box.height}, UI_LEFT, 0, UI_TEXT, label);
        return;
    }
    ui_box text = inset(box);
    float taken =
        std::min(ui_text_width(reading), std::max(0.55F * text.width, text.width - ui_text_width(label) - ui_em()));
    ui_write({text.x + text.width - taken, text.y, taken, text.height}, UI_RIGHT, 0, UI_TEXT, reading);
    text.width -= taken + 0.3F * ui_em();
    ui_write(text, UI_LEFT, 0, UI_TEXT, label);
}

bool ui_slider(const char *label, float *value, float low, float high, float width, const char *tip) {
    ImGui::InvisibleButton(identity(label).c_str(), {row_width(width), ImGui::GetFrameHeight()});
    ui_box box = item_box();
    const ImGuiIO &io = ImGui::GetIO();
    /* Only a press or a move counts: a value that drifts under a still pointer would otherwise be set at every frame.
     */
    bool worked = ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0);
    if (worked)
        *value =
            low + (high - low) * std::round(100 * std::clamp((io.MousePos.x - box.x) / box.width, 0.0F, 1.0F)) / 100;
    float share = std::clamp((*value - low) / (high - low), 0.0F, 1.0F), rounding = ImGui::GetStyle().FrameRounding;
    char reading[32];
    (void)std::snprintf(reading, sizeof reading, "%.2f", static_cast<double>(*value));
    ui_fill(box, ImGui::IsItemHovered() ? 0x3A3F4D : UI_WELL, rounding);
    float grip = 0.3F * ui_em();
    ui_fill({box.x + share * (box.width - grip), box.y, grip, box.height}, UI_BLUE, rounding / 2);
    paint_bar(box, label, reading, low < 0 ? -low / (high - low) : 0, share, UI_BLUE);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    return finish(label, tip, worked);
}

bool ui_field(const char *name, char *text, size_t capacity, float width, bool focus) {
    if (focus) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(row_width(width));
    return finish(name, nullptr,
                  ImGui::InputText(identity(name).c_str(), text, capacity, ImGuiInputTextFlags_EnterReturnsTrue));
}

float ui_meter_pitch(void) { return std::round(1.27F * ui_em()); }

bool ui_meter(const char *label, const char *reading, float from, float to, uint32_t color, float width) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui_spacing(), 2});
    bool beside = ImGui::GetCursorScreenPos().y == ImGui::GetItemRectMin().y;
    float height = std::max(ui_meter_pitch() - 2, beside ? ImGui::GetItemRectSize().y : 0);
    bool pressed = ImGui::InvisibleButton(identity(label).c_str(), {row_width(width), height});
    ImGui::PopStyleVar();
    if (!ImGui::IsItemVisible()) return false;
    ui_fill(item_box(), ImGui::IsItemHovered() ? UI_WELL : 0x282C36, ImGui::GetStyle().FrameRounding);
    paint_bar(item_box(), label, reading, from, to, color);
    return finish(label, nullptr, pressed);
}

ui_touch ui_area(const char *name, float width, float height) {
    const ImGuiIO &io = ImGui::GetIO();
    ImGuiButtonFlags buttons =
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle;
    bool released = ImGui::InvisibleButton(identity(name).c_str(), {row_width(width), std::max(1.0F, height)}, buttons);
    bool active = ImGui::IsItemActive(), hovered = ImGui::IsItemHovered();
    ui_touch touch = {};
    touch.box = item_box();
    touch.pointer = ui_pointer(nullptr);
    if (!ImGui::IsItemActivated()) touch.moved = {io.MouseDelta.x, io.MouseDelta.y};
    touch.wheel = hovered ? io.MouseWheel : 0;
    touch.hovered = hovered;
    touch.held = active && io.MouseDown[0];
    touch.other_held = active && !io.MouseDown[0];
    touch.pressed = touch.held && ImGui::IsItemActivated();
    touch.clicked = released && ImGui::IsMouseReleased(0) && io.MouseDragMaxDistanceSqr[0] < 25;
    touch.released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0);
    touch.other_pressed = touch.other_held && ImGui::IsItemActivated();
    finish(name, nullptr, false);
    return touch;
}

bool ui_choice(const char *name, const char *shown, float width) {
    bool pressed = ImGui::Button(identity(name).c_str(), {row_width(width), ImGui::GetFrameHeight()});
    ui_write(inset(item_box()), UI_LEFT, 0, UI_TEXT, shown);
    return finish(name, shown, pressed);
}

bool ui_number(const char *name, double *value, double low, double high, float speed, float width) {
    std::string id = identity(name);
    ImGui::SetNextItemWidth(row_width(width));
    /* What is typed counts once it is whole: on the way to "0.5" it is "0", which may not load. */
    bool was_typing = kit().typed_in == id;
    double shown = was_typing ? kit().typed : *value;
    bool changed = ImGui::DragScalar(id.c_str(), ImGuiDataType_Double, &shown, speed, &low, &high, "%.4g",
                                     ImGuiSliderFlags_AlwaysClamp);
    bool typing = ImGui::IsItemActive() && (was_typing || ImGui::GetIO().WantTextInput);
    if (typing) {
        kit().typed_in = id;
        kit().typed = shown;
    } else if (was_typing) {
        kit().typed_in.clear();
    }
    bool worked = !typing && (changed || was_typing) && shown != *value && std::isfinite(shown);
    if (worked) *value = shown;
    return finish(name, "Drag, or double-click to type", worked);
}

bool ui_pointed(void) { return ImGui::IsItemHovered(); }
const char *ui_group_name(void) { return kit().group.c_str(); }
void ui_indent(bool inward) { inward ? ImGui::Indent(0.6F * ui_em()) : ImGui::Unindent(0.6F * ui_em()); }
