"""The printed documents of a packet hunt."""
