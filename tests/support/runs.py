"""Plays environments and compares what they return."""

import copy
import multiprocessing

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv


def sample_actions(env, steps, seed=0):
    space = copy.deepcopy(env.action_space)
    space.seed(seed)
    return [space.sample() for _ in range(steps)]


def results(env, actions):
    """Yield what each step returns, and each reset that the environment leaves to its caller."""
    is_batch = isinstance(env, VectorEnv)
    resets_itself = is_batch and env.metadata["autoreset_mode"] is not AutoresetMode.DISABLED
    for action in actions:
        result = env.step(action)
        ended = result[2] | result[3]
        yield result
        if np.any(ended) and not resets_itself:
            yield env.reset(options={"reset_mask": ended} if is_batch else None)


def play(env, actions):
    return list(results(env, actions))


def play_from_reset(env, actions, seed):
    return [env.reset(seed=seed), *results(env, actions)]


def difference(first, second, place=""):
    """Where two nests of results first differ in keys, dtype, shape or value, or None."""
    if isinstance(first, dict) and isinstance(second, dict):
        if first.keys() != second.keys():
            return f"{place}: the keys {sorted(first)} against {sorted(second)}"
        parts = ((key, first[key], second[key]) for key in first)
    elif _holds_objects(first) and _holds_objects(second):
        if len(first) != len(second):
            return f"{place}: {len(first)} items against {len(second)}"
        parts = zip(range(len(first)), first, second, strict=True)
    else:
        left, right = np.asarray(first), np.asarray(second)
        same = left.dtype == right.dtype and np.array_equal(left, right)
        return None if same else f"{place}: {first!r} against {second!r}"
    return next(filter(None, (difference(a, b, f"{place}[{key!r}]") for key, a, b in parts)), None)


def _holds_objects(value):
    return isinstance(value, list | tuple) or getattr(value, "dtype", None) == np.dtype(object)


def play_in_child(method, env, actions):
    """Go on playing in a process that is started by `method`, and return its results."""
    context = multiprocessing.get_context(method)
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_play_and_send, args=(env, actions, sender))
    child.start()
    sender.close()
    try:
        assert receiver.poll(timeout=300), "the child hangs"
        return receiver.recv()
    finally:
        child.kill()
        child.join()


def _play_and_send(env, actions, sender):
    sender.send(play(env, actions))
