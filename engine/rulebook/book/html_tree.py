"""HTML as a browser reads it. The parser is Lexbor; `node.css(…)` may match the node itself."""

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

__all__ = ["Node", "children", "classes", "parse", "plain"]


def parse(html: str) -> Node:
    """A root that holds it. As in a <template>, it may be any part of a page, even a row."""
    return LexborHTMLParser(f"<template>{html}").template_fragments()[0]


def children(node: Node) -> list[Node]:
    """Elements and texts."""
    return [it for it in node.iter(include_text=True) if not it.is_comment_node]


def classes(node: Node) -> list[str]:
    return node.attrs.sget("class").split() if node.is_element_node else []


def plain(node: Node | None) -> str:
    """Its text, on one line."""
    return " ".join(node.text().split()) if node else ""
