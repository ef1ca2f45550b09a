from .playing import Verification as Verification, verify as verify, verify_bytes as verify_bytes
