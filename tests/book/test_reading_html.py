"""Terms and search read a club's HTML as a browser does, however it is spelt."""

import pytest

from rulebook.book.glossary import Glossary, Term
from rulebook.book.sections import Section, sections
from rulebook.book.terms import PageTerms

KING = Term("king", "gwyddbwyll", "King", "A strong piece.", "", ("king(|s)",))


def with_terms(html):
    def show(term, shown, before, after):
        return f'{before}<button data-term="{term.id}">{shown}</button>{after}'

    made = PageTerms(Glossary({"king": KING}, {}), show).in_html(html)
    return made.replace('<button data-term="king">', "{").replace("</button>", "}")


@pytest.mark.parametrize(
    ("html", "made"),
    [
        ("<figure>A King, a King</figure>", "<figure>A {King}, a King</figure>"),
        ("<figure>A King, a [[King]]</figure>", "<figure>A King, a {King}</figure>"),
        ("<figure>&lt;b&gt; &amp; King</figure>", "<figure>&lt;b&gt; &amp; {King}</figure>"),
        ("<figure><!-- King -->Kings</figure>", "<figure><!-- King -->{Kings}</figure>"),
        ('<p title="[[King]]">[[King]]</p>', '<p title="King">{King}</p>'),
        ("<A HREF='x'>[[King]]</A>", '<a href="x">King</a>'),
        ("<tr><td>[[King]]</td></tr>", "<tr><td>{King}</td></tr>"),
        ("<template>[[King]]</template>", "<template>{King}</template>"),
        ("<script>a = [[King]]</script>", "<script>a = [[King]]</script>"),
        ('<div class="clause">', '<div class="clause">'),
    ],
)
def test_terms(html, made):
    assert with_terms(html) == made


def test_sections():
    html = """<h1 id=top>Club</h1><p>On <b>Fri</b>days<br>only.<script>hidden</script>
    <h2 title="a > b" id='fees'>Fees</h2>
    <div id="dues" class="clause"><a class="clause-number">1.1</a>
    <p><strong>Dues.</strong> One coin.</p><p class="clause-notes">ours</p></div>
    <figure id="box"><p class="figure-title">Box <span class="badge">sample</span></p>Tin</figure>
    """
    assert sections(html) == [
        Section("", "Club", "On Fridays only."),
        Section("fees", "Fees", ""),
        Section("dues", "Dues", "One coin.", "Fees", "1.1"),
        Section("box", "Box", "Tin"),
    ]
