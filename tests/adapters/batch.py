"""What a rig's bot has shown, on any platform."""


class Batch(list):
    @property
    def text(self):
        return "\n".join(shown.text for shown in self)

    @property
    def alerted(self):
        return [user for shown in self for user in shown.alerted]

    def to(self, reader):
        return Batch(shown for shown in self if shown.reader == reader)
