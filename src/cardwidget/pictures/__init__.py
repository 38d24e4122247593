"""SVG pictures of positions, for any notebook output."""
