"""A page's text as a Jinja2 template, in which each call and each include knows its line."""

from functools import lru_cache

from jinja2 import Environment, Template, nodes
from jinja2.visitor import NodeTransformer

# The name under which the template must be given the function that makes its calls.
GUARD = "_guard"


# A booklet writes a page again, and the pages of an `each` share one text.
@lru_cache(maxsize=128)
def page_template(templates: Environment, text: str) -> Template:
    tree = _Guarded().visit(templates.parse(text))
    return templates.from_string(tree.set_environment(templates))


class _Guarded(NodeTransformer):
    def visit_Call(self, call: nodes.Call) -> nodes.Call:
        """`f(x)` on line 7 becomes `_guard(7, f, x)`."""
        self.generic_visit(call)
        call.args = [nodes.Const(call.lineno), call.node, *call.args]
        call.node = nodes.Name(GUARD, "load", lineno=call.lineno)
        return call

    def visit_Include(self, include: nodes.Include) -> nodes.Node:
        """It becomes the body of `{% call _guard(7, none) %}`."""
        call = nodes.Call(nodes.Const(None), [], [], None, None, lineno=include.lineno)
        return nodes.CallBlock(self.visit_Call(call), [], [], [include], lineno=include.lineno)
