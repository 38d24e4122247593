"""The live state diagram."""
