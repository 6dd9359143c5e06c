"""Where batches are played: processes on this computer, or a cluster."""
