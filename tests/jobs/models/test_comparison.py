"""Sound outputs pass and damaged ones fail, by the default rule and by each measure."""

import numpy as np
import onnx
import onnxruntime
import pytest
from huggingface_hub import hf_hub_download

from trtmatrix.instack.models import accuracy
from trtmatrix.instack.models.accuracy import Rule
from trtmatrix.instack.models.tolerance import Tolerance

BOXES = np.float32([[0, 0, 50, 50, 0.9, 1], [60, 60, 90, 90, 0.6, 2], [5, 5, 9, 9, 0.26, 3], [0] * 6])


def passes(actual, expected, widening=1, **measures):
    found = accuracy.compare(
        "y", [actual], [expected], "it", Rule(Tolerance(widening=widening), tuple(measures.items()))
    )
    return found.fault is None


def head(classes, scores):
    """A detector's planes, with boxes up to 640."""
    limits = np.float32([640] * 4 + [scores] * classes).reshape(1, -1, 1)
    return np.random.default_rng(0).random((1, 4 + classes, 2100), np.float32) * limits


def changed(array, place, factor):
    array = array.copy()
    array[place] *= factor
    return array


@pytest.mark.parametrize("widening", [1, 4])
@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1)], ids=["planes", "rows"])
@pytest.mark.parametrize(("classes", "scores"), [(80, 0.1), (1, 1), (3, 1e-3)])
def test_boxes_do_not_set_the_tolerance_of_scores(classes, scores, order, widening):
    right = head(classes, scores)
    damaged = [
        changed(right, np.s_[:, 4:], 0),
        changed(right, np.s_[:, 4:], 0.8),
        changed(right, np.s_[:, 4], 0),
    ]
    damaged += [changed(right, np.s_[:, 2], 0.9), np.roll(right, 1, 2)]
    assert passes(right.astype("f2").astype("f4").transpose(order), right.transpose(order), widening)
    assert not any(passes(one.transpose(order), right.transpose(order), widening) for one in damaged)


def test_one_lost_detection_fails():
    right = head(80, 1e-4)
    right[0, 7, 100] = 0.8
    assert not passes(changed(right, (0, 7, 100), 0.5), right)


def test_a_probability_next_to_zero_is_zero_and_proves_nothing():
    zeros = np.zeros((1, 1, 32, 32), "f4")
    found = accuracy.compare("y", [zeros + 1.3e-7], [zeros], "it", Rule())
    assert (found.fault, found.conclusive, passes(zeros + 1e-3, zeros)) == (None, False, False)


def test_a_channel_that_relu_has_switched_off_has_the_scale_of_the_others():
    right = np.random.default_rng(0).normal(size=(1, 8, 16, 16)).clip(0).astype("f4")
    right[:, 3] = 0
    assert passes(right + 1e-3, right)


def test_a_tolerance_that_is_given_holds_for_every_value():
    right = np.linspace(0, 10, 1000, dtype="f4")
    one_off = changed(right, 1, 6)
    assert passes(one_off, right)
    assert accuracy.compare("y", [one_off], [right], "it", Rule(Tolerance(atol=0.01))).fault


@pytest.mark.slow
def test_minilm_with_rounded_weights_passes_and_with_a_damaged_layer_fails():
    model = onnx.load(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    ids = np.random.default_rng(0).integers(1000, 20000, (2, 32))
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}

    def output(change, weights):
        for weight in weights:
            values = change(onnx.numpy_helper.to_array(weight)).astype("f4")
            weight.CopyFrom(onnx.numpy_helper.from_array(values, weight.name))
        return onnxruntime.InferenceSession(model.SerializeToString()).run(None, feed)[0]

    matrices = [weight for weight in model.graph.initializer if "MatMul" in weight.name]
    right = output(None, [])
    rounded = output(lambda values: values.astype("f2"), matrices)
    assert (rounded != right).any()
    assert passes(rounded, right)
    assert not passes(output(lambda values: values * 0.9, matrices[10:11]), right, 2)


@pytest.mark.parametrize(
    ("actual", "k", "agrees"),
    [
        ([90, 50, 49.9, 0, 0], 3, True),
        ([9, 4.99, 5, 1, 0], 3, True),
        ([9, 1, 5, 4, 0], 1, True),
        ([9, 1, 5, 4, 0], 3, False),
        ([5, 9, 4, 1, 0], 2, False),
        ([np.nan, 5, 4.99, 1, 0], 1, False),
    ],
)
def test_top_k(actual, k, agrees):
    assert passes(np.float32([actual]), np.float32([[9, 5, 4.99, 1, 0]]), top_k=k) == agrees


def test_cosine_is_that_of_the_worst_item():
    right = np.random.default_rng(0).normal(size=(64, 32)).astype("f4")
    assert passes(right * 3, right, min_cosine=0.999)
    assert not any(passes(changed(right, 5, factor), right, min_cosine=0.9) for factor in (0, -1, np.nan))


@pytest.mark.parametrize(
    ("actual", "matches"),
    [
        (BOXES[::-1], True),
        (BOXES[:2], True),
        (BOXES + np.float32([0.5, 0, 0, 0, 0.01, 0]), True),
        (BOXES[1:], False),
        (BOXES[[0, 0, 1]], False),
        (changed(BOXES, (0, 2), 0.5), False),
        (changed(BOXES, (1, 5), 2), False),
        (changed(BOXES, np.s_[:, 4], 0), False),
        (changed(BOXES, (0, 4), np.nan), False),
    ],
)
def test_boxes_match_in_any_order(actual, matches):
    assert passes(actual, BOXES, match_boxes=0.9) == matches
