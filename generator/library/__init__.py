"""Loading, validating and merging tables."""
