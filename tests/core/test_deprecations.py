from types import ModuleType

import pytest

from cardwidget.core.deprecations import deprecated_names


def test_an_old_name_works_and_warns_at_the_line_that_used_it():
    module = ModuleType("shop")
    module.__getattr__ = deprecated_names("shop", old=(7, "shop.new"))
    with pytest.warns(DeprecationWarning, match=r"shop\.old is deprecated; use shop\.new") as seen:
        assert module.old == 7
    assert seen[0].filename == __file__
    assert not hasattr(module, "other")
