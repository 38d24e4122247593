"""A package, so that Playwright stops after its tests. Its event loop would refuse others."""
