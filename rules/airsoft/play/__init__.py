"""Set-up and resolution: the rulebook, and nothing else."""
