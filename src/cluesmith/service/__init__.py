"""One function for each thing that a user does. The library, the command line and the web all call these.

They take and return records and bytes. Notices, warnings and progress go to whoever is `collecting_reports`, so that
they also arrive from a job that fails. Only inputs.py and folders.py touch a disk.
"""
