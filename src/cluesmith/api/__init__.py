"""The documented names: thin faces over the records and the service."""
