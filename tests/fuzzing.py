"""Hypothesis strategies that spoil sound input."""

import json

from hypothesis import strategies as st

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=6,
)


@st.composite
def damaged(draw, text):
    """The text with a few stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        filling = draw(st.text(max_size=3) | st.text('AT19CHs:/-<>[]{}", \n', max_size=3))
        text = text[:start] + filling + text[start + draw(st.integers(0, 4)) :]
    return text


@st.composite
def with_a_wrong_field(draw, text):
    """The JSON with one value, at any depth, replaced."""
    document = holder = json.loads(text)
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.booleans())):
            holder[key] = draw(any_json)
            return json.dumps(document)
        holder = holder[key]
