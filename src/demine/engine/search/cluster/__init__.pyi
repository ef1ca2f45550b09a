from .searcher import ClusterSearcher as ClusterSearcher
from .tasks import forget_table as forget_table
