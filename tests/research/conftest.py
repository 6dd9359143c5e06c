import sys

from absl import logging

# OpenSpiel's algorithms import this. Its handler would keep pytest's capture, and close that when a server next starts.
logging.get_absl_handler().python_handler.stream = sys.__stderr__
