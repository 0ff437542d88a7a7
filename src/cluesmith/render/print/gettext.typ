// The templates' messages, as locale/templates.py gives them. A value may be text, a number or content.

// No regular expression here: Typst would compile and keep one for every call.
#let filled(message, values) = {
  let (first, ..rest) = message.split("{")
  first
  for piece in rest {
    let (name, after) = piece.split("}")
    let value = values.at(name)
    (if type(value) == int { str(value) } else { value }) + after
  }
}

#let singular-from(messages, message, ..values) = filled(messages.at(message), values.named())

#let plural-from(messages, singular, plural, count, ..values) = {
  let (forms, by_count) = messages.at(singular)
  let form = by_count.at(if count < 100 { count } else { 100 + calc.rem(count, 100) })
  filled(forms.at(int(form)), (count: count, ..values.named()))
}
