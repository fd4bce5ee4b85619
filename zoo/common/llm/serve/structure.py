"""The fields by which a chat request asks for JSON, or for calls of tools."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from zoo.common.base.errors import Refused
from zoo.common.llm.serve.steering import Grammars, Wanted
from zoo.common.text.tools import Tools

MAX_TOOLS = 128


class _Function(BaseModel):
    name: Annotated[str, Field(pattern=r"^[\w.:-]{1,128}$")]
    description: str | None = None
    parameters: dict[str, Any] | None = None


class _Tool(BaseModel):
    type: Literal["function"]
    function: _Function


class _Schema(BaseModel):
    given: dict[str, Any] = Field(default={"type": "object"}, alias="schema")


class _Format(BaseModel):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: _Schema | None = None


class Structure(BaseModel):
    tools: Annotated[list[_Tool], Field(max_length=MAX_TOOLS)] | None = None
    tool_choice: Literal["none", "auto", "required"] | _Tool | None = None
    parallel_tool_calls: bool | None = None
    response_format: _Format | None = None

    @property
    def offered(self) -> Tools:
        return [] if self.tool_choice == "none" else [tool.model_dump(exclude_none=True) for tool in self.tools or ()]

    def wanted(self, grammars: Grammars) -> Wanted | None:
        tools, choice, form = self.offered, self.tool_choice, self.response_format
        if isinstance(choice, _Tool):
            tools = [tool for tool in tools if tool["function"]["name"] == choice.function.name]
        if (must_call := choice not in (None, "none", "auto")) and not tools:
            raise Refused("tool_choice asks for a tool that tools does not list. Add it, or leave tool_choice out.")
        if form and form.type != "text" and not must_call:
            if tools:
                raise Refused(
                    'A reply cannot be both JSON and a free choice of tools. Set tool_choice to "none" or "required".'
                )
            return Wanted(answer=grammars.of_answer((form.json_schema or _Schema()).given))
        several = self.parallel_tool_calls is not False and not isinstance(choice, _Tool)
        return Wanted(None, grammars.of_call(tools), must_call, several) if tools else None
