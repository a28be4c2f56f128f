"""Turns manifest/ into headers, exports, argument checks and the coverage page."""
