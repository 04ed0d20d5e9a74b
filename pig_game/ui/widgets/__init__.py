"""This package holds the controls that screens share, such as buttons, steppers and fields.

A widget is handed labels that are already translated.
"""
