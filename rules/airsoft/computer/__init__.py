"""Computer players. They see one seat's view, and so never know a wire or a hidden kit."""
