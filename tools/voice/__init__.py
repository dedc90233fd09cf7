"""Trains and measures the classifier behind mien_actor_speak_audio, on espeak-ng's voices."""
