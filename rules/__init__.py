"""The games. Pure and synchronous: no clock, no Discord, no images."""
