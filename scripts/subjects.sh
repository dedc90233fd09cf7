#!/bin/bash
# Sourced by the scripts that measure.
# shellcheck disable=SC2034
bench=${MIEN_BUILD:-build}/mien-bench

# subject NAME: sets `work` to mien-bench's arguments for one of the corpus's models.
subject() {
    case $1 in
    humanoid) set -- characters/ual/AnimationLibrary_Godot_Standard.gltf Walk_Loop,Jog_Fwd_Loop,Idle_Talking_Loop DEF-spine.002 ;;
    knight) set -- characters/KayKit_Knight.glb Walking_A,Running_A,Spellcasting chest ;;
    fox) set -- khronos/Fox.glb Walk,Run,Survey b_Spine02_03 ;;
    esac
    work=("${MIEN_CORPUS:-}/$1" --clips "$2" --branch "$3")
}
