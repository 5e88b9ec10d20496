"""The workers that empty the queues."""
