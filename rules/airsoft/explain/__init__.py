"""Reports, status, odds and the rulebook's pages."""
