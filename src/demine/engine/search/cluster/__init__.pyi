from .searcher import ClusterEngine as ClusterEngine
from .tasks import forget_table as forget_table
