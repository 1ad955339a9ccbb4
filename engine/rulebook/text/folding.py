"""Text as it is compared."""


def folded(text: str) -> str:
    """In small letters, and with е for ё, as Russian is mostly typed."""
    return text.lower().replace("ё", "е")
