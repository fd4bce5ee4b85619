"""AI Hub's service on loopback, for its real client. Inference runs the bundle's graphs on the CPU."""

import email
import io
import json
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit

import h5py
import onnx
from qai_hub import public_api_pb2 as pb
from qai_hub.util.dataset_entries_converters import dataset_entries_to_h5, h5_to_dataset_entries

from zoo.common.backends.cpu import CpuBackend
from zoo.common.bundle.manifest import Manifest
from zoo.common.bundle.reading import open_bundle

DEVICE = pb.Device(name="Stand-in S24", os="14", attributes=["framework:qnn", "chipset:qualcomm-snapdragon-8gen3"])
CAR = pb.Device(name="Stand-in car", os="14", attributes=["framework:qnn", "chipset:qualcomm-sa8775p"])
VERSIONS = {"2.45.0": [], "2.50.1": ["default"], "2.52.0": [], "2.53.0": ["latest"]}


class Hub:
    def __init__(self):
        self.models, self.files, self.jobs, self.results, self.uploads = {}, {}, {}, {}, []
        self.refusals = 0  # submissions to answer with 429
        self.failure = lambda kind, job: None  # gives the log of a job that is to fail
        self.on_poll = lambda: None
        self.bundle = None
        self.versions = dict(VERSIONS)
        self.on_link = lambda model: None
        self._ids, self._lock = count(1), threading.Lock()
        hub = self

        class Handler(BaseHTTPRequestHandler):
            def respond(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                with hub._lock:
                    answer = hub.answer(self.command, self.path, body, self.headers)
                content = (
                    b"Too many jobs"
                    if answer == 429
                    else answer
                    if isinstance(answer, bytes)
                    else answer.SerializeToString()
                )
                self.send_response(429 if answer == 429 else 200)
                for name, value in {
                    "Content-Type": "application/x-protobuf",
                    "Content-Length": len(content),
                    "ETag": 1,
                }.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

            do_GET = do_POST = do_PUT = do_PATCH = respond

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def submitted(self, kind):
        return [getattr(job, kind) for job in self.jobs.values() if job.HasField(kind)]

    def answer(self, method, path, body, headers):
        path, query = urlsplit(path).path.strip("/"), parse_qs(urlsplit(path).query)
        if path.startswith("files/"):
            return self._file(method, path[6:], body, headers)
        assert headers["Authorization"] == "token secret"
        collection, key, *rest = [*path.removeprefix("api/v1/").split("/"), None]
        url = f"{self.url}/files/{key}"
        match method, collection, key, rest[:1]:
            case "GET", "devices", _, _:
                return pb.DeviceList(
                    devices=[one for one in (DEVICE, CAR) if one.name in query.get("name", [one.name])]
                )
            case "GET", "frameworks", _, _:
                return pb.FrameworkList(
                    frameworks=[
                        pb.Framework(name="QAIRT", api_version=version[:4], api_tags=tags, full_version=version)
                        for version, tags in self.versions.items()
                    ]
                )
            case "POST", "models", None, _:
                return pb.CreateUpdateResponse(id=self._model(pb.Model.FromString(body)).model_id)
            case "POST", "datasets", None, _:
                return pb.CreateUpdateResponse(id=f"d{next(self._ids)}")
            case "POST", "jobs", None, _:
                return self._submit(pb.Job.FromString(body))
            case "GET", "models", _, ["multipart_upload"]:
                return pb.FileUploadResponse(
                    multipart_url=pb.FileMultipartUploadURL(urls=[url], upload_id="u", max_part_size=2**30)
                )
            case "GET", "datasets", _, ["upload_url"]:
                return pb.FileUploadResponse(url=pb.FileUploadURL(url=url, file_field_name="file"))
            case "GET", _, _, ["download" | "download_data"]:
                return pb.FileDownloadResponse(
                    url=pb.FileDownloadURL(url=url, filename="a.bin" if collection == "models" else "a.h5")
                )
            case "GET", "jobs", _, ["result"]:
                return pb.JobResult(inference_job_result=self.results[key])
            case "GET", "jobs", _, ["device_runs"]:
                return pb.NamedArtifactDownloadURLList(
                    artifacts=[pb.NamedArtifactDownloadURL(url=url, filename="hub.log")]
                )
            case "GET", "jobs", _, _:
                return self._poll(key)
            case "GET", "models", _, _:
                return self.models[key]
            case "GET", "datasets", _, _:
                return pb.Dataset(dataset_id=key, permanent=True)
        return pb.CreateUpdateResponse(id=key)  # an upload is confirmed

    def _file(self, method, key, body, headers):
        if method == "POST":
            form = email.message_from_bytes(f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body)
            self.files[key] = form.get_payload()[-1].get_payload(decode=True)
        elif method == "PUT":
            self.files[key] = body
            self.uploads.append(self.models[key].name)
        return self.files[key] if method == "GET" else b""

    def _model(self, model):
        model.model_id = f"m{next(self._ids)}"
        self.models[model.model_id] = model
        return model

    def _submit(self, job):
        if self.refusals:
            self.refusals -= 1
            return 429
        kind, key = job.WhichOneof("job"), f"j{next(self._ids)}"
        inner = getattr(job, kind)
        setattr(inner, f"{kind}_id", key)
        for model in inner.models.models if kind == "link_job" else [inner.model]:
            model.CopyFrom(self.models[model.model_id])
        if kind == "compile_job":
            suffixes = sorted(
                name.rpartition(".")[2]
                for name in zipfile.ZipFile(io.BytesIO(self.files[inner.model.model_id])).namelist()
                if name[-1] != "/"
            )
            assert suffixes == ["data", "encodings", "onnx"]
            inner.device.CopyFrom(DEVICE)
        if kind == "inference_job":
            self.results[key] = self._infer(inner)
        else:
            made = pb.MODEL_TYPE_QNN_DLC if kind == "compile_job" else pb.MODEL_TYPE_QNN_CONTEXT_BINARY
            model = pb.Model(name=inner.name, model_type=made, producer_id=key)
            if kind == "compile_job":
                self._describe(inner, model)
            else:
                for linked in reversed(inner.models.models):  # a binary need not keep the order that it was given
                    model.input_spec.MergeFrom(linked.input_spec)
                    model.output_spec.MergeFrom(linked.output_spec)
                self.on_link(model)
            inner.target_model.CopyFrom(self._model(model))
            self.files[inner.target_model.model_id] = inner.name.encode()
        inner.job_state, self.jobs[key] = pb.JOB_STATE_CREATED, job
        return pb.CreateUpdateResponse(id=key)

    def _describe(self, job, model):
        archive = zipfile.ZipFile(io.BytesIO(self.files[job.model.model_id]))
        files = {name.rpartition(".")[2]: archive.read(name) for name in archive.namelist()}
        graph = onnx.load_model_from_string(files["onnx"]).graph
        encodings = {entry["name"]: entry for entry in json.loads(files["encodings"])["activation_encodings"]}
        for ports, spec in ((graph.input, model.input_spec), (graph.output, model.output_spec)):
            for port in ports:
                shape, entry = [size.dim_value for size in port.type.tensor_type.shape.dim], encodings.get(port.name)
                numbers = {"scale": entry["scale"][0], "zero_point": -entry["offset"][0]} if entry else {}
                dtype = f"TENSOR_DTYPE_UINT{entry['bw']}" if entry else "TENSOR_DTYPE_INT32"
                kind = pb.TensorType(shape=shape, dtype=dtype, **numbers)
                spec.types.add(name=port.name, tensor_type=kind, graph_name=job.name)

    def _poll(self, key):
        job = self.jobs[key]
        kind, before = job.WhichOneof("job"), pb.Job.FromString(job.SerializeToString())
        inner = getattr(job, kind)
        if inner.job_state == pb.JOB_STATE_OPTIMIZING_MODEL and (log := self.failure(kind, inner)):
            inner.job_state, inner.failure_reason, self.files[key] = pb.JOB_STATE_FAILED, "exit code 15", log.encode()
            job.available_artifacts.append(pb.JOB_ARTIFACT_TYPE_HUB_LOG)
        elif inner.job_state != pb.JOB_STATE_FAILED:
            inner.job_state = (
                pb.JOB_STATE_OPTIMIZING_MODEL if inner.job_state == pb.JOB_STATE_CREATED else pb.JOB_STATE_DONE
            )
        self.on_poll()
        return before

    def _infer(self, job):
        if job.is_profiling_on:
            detail = pb.ProfileDetail(major_version=1, execution_time=2500, after_execution_peak_memory=1000)
            return pb.InferenceJobResult(detail=detail)
        bundle, name = open_bundle(self.bundle, Manifest), re.search(r"context_enable_graphs=(\S+)", job.options)[1]
        chunk, graph = next(
            (chunk, graph) for chunk in bundle.manifest.chunks for graph in chunk.graphs if graph.name == name
        )
        with h5py.File(io.BytesIO(self.files[job.dataset.dataset_id])) as file:
            given = h5_to_dataset_entries(file)
        assert list(given) == [tensor.name for tensor in graph.inputs]
        inputs = {
            t.name: t.encoding.quantize(given[t.name][0]) if t.encoding else given[t.name][0] for t in graph.inputs
        }
        outputs, buffer, key = (
            CpuBackend(bundle.file, False).run(chunk, graph, inputs),
            io.BytesIO(),
            f"d{next(self._ids)}",
        )
        with h5py.File(buffer, "w") as file:
            dataset_entries_to_h5({t.name: [t.encoding.dequantize(outputs[t.name])] for t in graph.outputs}, file)
        self.files[key] = buffer.getvalue()
        return pb.InferenceJobResult(output_dataset_id=key)
