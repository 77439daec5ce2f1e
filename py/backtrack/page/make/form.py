"""The form in Make: a control for each option that has a field."""

from collections.abc import Collection

from backtrack.core.options import Field, Option
from backtrack.page.markup import Content, tag
from backtrack.page.state.wishes import Wishes


def controls(wishes: Wishes, names: Collection[str]) -> Content:
    fields = [(option, field) for option, field in wishes.fields if option.name in names]
    return [_control(option, field, wishes.text_of(option)) for option, field in fields]


def _control(option: Option, field: Field, text: str) -> Content:
    name = option.name
    if not option.parse:
        box = tag("input", name=name, type="checkbox", checked=bool(text))
        return tag("label", box, field.label, class_="check")
    if option.choices:
        names = {"": field.placeholder} if field.placeholder else {}
        names |= {each: field.names.get(each, each.capitalize()) for each in option.choices}
        choices = [tag("option", n, value=each, selected=each == text) for each, n in names.items()]
        return tag("label", field.label, tag("select", choices, name=name))
    if field.span:
        slider = {"type": "range", "step": field.step}
        shape = slider if field.step else {"type": "number", "placeholder": field.placeholder}
        number = tag("input", name=name, min=field.span[0], max=field.span[1], value=text, **shape)
        return tag("label", field.label, number)
    if not option.many:
        line = tag("input", name=name, type="text", value=text, placeholder=field.placeholder)
        return tag("label", field.label, line, class_="whole")
    area = tag(
        "textarea", text, name=name, rows=2, placeholder=field.placeholder, spellcheck="false"
    )
    return tag("label", field.label, area, class_="whole")
