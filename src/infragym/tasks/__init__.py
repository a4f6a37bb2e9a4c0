"""Tasks: ranges and splits for every world, and the multi-task interface for any environment."""

from infragym.tasks.files import load_tasks, save_tasks
from infragym.tasks.mtenv import MTEnv, MTEnvWrapper
from infragym.tasks.multi import MultiEnvWrapper
from infragym.tasks.spaces import TaskRanges, TaskSplits, tasks_to_data
from infragym.tasks.wrappers import NTasks, NTasksId, SampleRandomTask

__all__ = [
    "MTEnv",
    "MTEnvWrapper",
    "MultiEnvWrapper",
    "NTasks",
    "NTasksId",
    "SampleRandomTask",
    "TaskRanges",
    "TaskSplits",
    "load_tasks",
    "save_tasks",
    "tasks_to_data",
]
