"""Finding what would go wrong in tables before game night."""
