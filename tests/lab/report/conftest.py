"""A report is made by a simulation, so its tests use the same duel and the same way to run the command."""

from lab.simulation.conftest import in_process, simulate, write

__all__ = ["in_process", "simulate", "write"]
