"""Arena: four colours, secret orders, last one standing."""
