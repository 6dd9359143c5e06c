"""Compiles the flow, procedures, actions and scoring."""
