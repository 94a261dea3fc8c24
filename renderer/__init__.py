"""A view and its events in, images and alt text out."""
