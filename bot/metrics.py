"""What Prometheus may read. No label names a table or a person."""

from prometheus_client import Counter, Gauge, Histogram

INPUTS = Counter("hotline_inputs", "Inputs, by how they ended", ["platform", "outcome"])
INPUT_SECONDS = Histogram(
    "hotline_input_seconds",
    "From an input's arrival to its commit or refusal",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
DELIVERIES = Counter("hotline_deliveries", "Tries to send, by outcome", ["platform", "outcome"])
JOBS = Counter("hotline_jobs", "Tries of jobs, by outcome", ["job", "outcome"])
ONLINE = Gauge("hotline_online", "Whether input can reach this process", ["platform"])
LAG = Gauge("hotline_lag_seconds", "How overdue a queue's head is", ["platform", "queue"])
