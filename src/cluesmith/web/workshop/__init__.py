"""What the workshop's page asks of the server. It keeps nothing: each request brings its whole project."""
