"""Turns manifest/ into public headers, entry points, export lists and the coverage page.

load.py reads the manifest into the classes of model.py, and versions.py applies the version rule.
Each kind of output then has a module of its own, which __main__.py calls.
"""
