"""When the sampling of sizes stops."""

TARGET_ERROR = 0.1

# In cells dealt: about half a minute of one core. A count, so a seed stops alike on every machine.
SAMPLING_WORK = 4_000_000_000
MAX_SAMPLES = 10**12
