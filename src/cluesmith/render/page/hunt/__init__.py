"""A hunt on phones: a QR code for each card, and a folder of pages that any static host can serve."""
