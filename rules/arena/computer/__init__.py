"""Arena's computer players. They see a view, as a person does, and nothing else."""
