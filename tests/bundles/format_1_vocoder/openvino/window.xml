<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="mel" type="Parameter" version="opset1">
			<data shape="1,64,80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="mel">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="present" type="Parameter" version="opset1">
			<data shape="1,64,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="present">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="mean" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="0" size="320" />
			<output>
				<port id="0" precision="FP32" names="mean">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="sub_0.node" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="scale" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="320" size="320" />
			<output>
				<port id="0" precision="FP32" names="scale">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="div_1.node" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="mul_2.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_2">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="640" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="transpose_3.node" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_3">
					<dim>1</dim>
					<dim>80</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="conv_pre.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 80, 7" offset="664" size="35840" />
			<output>
				<port id="0" precision="FP32" names="conv_pre.weight">
					<dim>16</dim>
					<dim>80</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="conv_4.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>80</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="conv_pre.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="36504" size="64" />
			<output>
				<port id="0" precision="FP32" names="conv_pre.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="ShapeOf_21" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="ShapeOf_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="ShapeOf_14" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="Subtract_17" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Broadcast_18" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Concat_22" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Reshape_23" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="conv_4.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_4">
					<dim>1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="constant_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="36584" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="reshape_5.node" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="reshape_5">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="mul_6.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_6">
					<dim>1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36608" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_1">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36616" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_2">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="ShapeOf_32" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Broadcast_33" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_3">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="slice_7.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_7">
					<dim>1</dim>
					<dim>16</dim>
					<dim>58</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Constant_59" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="leakyrelu_11.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>58</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_11">
					<dim>1</dim>
					<dim>16</dim>
					<dim>58</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="upsampler.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8, 8" offset="36628" size="4096" />
			<output>
				<port id="0" precision="FP32" names="upsampler.0.weight">
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="ConvolutionBackpropData_63" type="ConvolutionBackpropData" version="opset1">
			<data strides="4" dilations="1" pads_begin="2" pads_end="2" auto_pad="explicit" output_padding="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>58</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="upsampler.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="40724" size="32" />
			<output>
				<port id="0" precision="FP32" names="upsampler.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Constant_64" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40760" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Reshape_65" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="convtranspose_12.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="convtranspose_12">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40784" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_4">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Convert_39" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="tile_8.node" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tile_8">
					<dim>1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="36584" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_5">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="reshape_9.node" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="reshape_9">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40808" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_6">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40816" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_7">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Constant_52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="ShapeOf_53" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Broadcast_54" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_8">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="slice_10.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_10">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="mul_13.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_13">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Constant_68" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="leakyrelu_14.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_14">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="resblocks.0.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3" offset="40824" size="768" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs1.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="conv_15.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="resblocks.0.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="41592" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs1.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="Constant_75" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="ShapeOf_81" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="ShapeOf_73" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="ShapeOf_74" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_76" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Subtract_77" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Broadcast_78" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Concat_82" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Reshape_83" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="conv_15.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_15">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Constant_85" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="leakyrelu_16.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_16">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="mul_17.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_17">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="resblocks.0.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3" offset="41624" size="768" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs2.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="conv_18.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="resblocks.0.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="42392" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs2.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_93" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="ShapeOf_99" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="ShapeOf_91" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="ShapeOf_92" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Constant_94" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Subtract_95" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Broadcast_96" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Concat_100" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Reshape_101" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="conv_18.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_18">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="add_19.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_19">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="mul_20.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_20">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Constant_105" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="leakyrelu_21.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_21">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="resblocks.0.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3" offset="42424" size="768" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs1.1.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="conv_22.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="resblocks.0.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="43192" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs1.1.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Constant_112" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="ShapeOf_118" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="ShapeOf_110" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="ShapeOf_111" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Constant_113" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Subtract_114" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Broadcast_115" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Concat_119" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Reshape_120" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="conv_22.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_22">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Constant_122" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="leakyrelu_23.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_23">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="mul_24.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_24">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="resblocks.0.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3" offset="43224" size="768" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs2.1.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="conv_25.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="resblocks.0.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="43992" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs2.1.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_130" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="ShapeOf_136" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="ShapeOf_128" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="ShapeOf_129" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Constant_131" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Subtract_132" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Broadcast_133" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Concat_137" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Reshape_138" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="conv_25.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_25">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="add_26.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_26">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="mul_27.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_27">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_142" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="leakyrelu_28.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_28">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="resblocks.0.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3" offset="44024" size="768" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs1.2.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="conv_29.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="resblocks.0.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="44792" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs1.2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_149" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="ShapeOf_155" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="ShapeOf_147" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="ShapeOf_148" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_150" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Subtract_151" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Broadcast_152" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Concat_156" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Reshape_157" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="conv_29.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_29">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_159" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="leakyrelu_30.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_30">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="mul_31.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_31">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="resblocks.0.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3" offset="44824" size="768" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs2.2.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="conv_32.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="resblocks.0.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="45592" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.0.convs2.2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Constant_167" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="ShapeOf_173" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="ShapeOf_165" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="ShapeOf_166" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_168" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Subtract_169" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Broadcast_170" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Concat_174" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Reshape_175" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="conv_32.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="add_33.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_33">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="mul_34.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_34">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_179" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="leakyrelu_35.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_35">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="resblocks.1.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 7" offset="45624" size="1792" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs1.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="conv_36.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="resblocks.1.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="47416" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs1.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="ShapeOf_192" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="ShapeOf_184" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="ShapeOf_185" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Constant_187" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Subtract_188" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Broadcast_189" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Concat_193" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Reshape_194" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="conv_36.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_36">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_196" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="leakyrelu_37.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_37">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="mul_38.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_38">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="resblocks.1.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 7" offset="47448" size="1792" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs2.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="conv_39.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="resblocks.1.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="49240" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs2.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_204" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="ShapeOf_210" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="ShapeOf_202" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="ShapeOf_203" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_205" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Subtract_206" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Broadcast_207" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Concat_211" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Reshape_212" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="conv_39.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_39">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="add_40.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_40">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="mul_41.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_41">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_216" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="leakyrelu_42.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_42">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="resblocks.1.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 7" offset="49272" size="1792" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs1.1.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="conv_43.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="9" pads_end="9" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="resblocks.1.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="51064" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs1.1.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_223" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="ShapeOf_229" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="ShapeOf_221" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="ShapeOf_222" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_224" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Subtract_225" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Broadcast_226" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Concat_230" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Reshape_231" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="conv_43.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_43">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Constant_233" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="leakyrelu_44.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_44">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="mul_45.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_45">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="resblocks.1.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 7" offset="51096" size="1792" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs2.1.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="conv_46.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="resblocks.1.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="52888" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs2.1.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="ShapeOf_247" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="ShapeOf_239" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="ShapeOf_240" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Constant_242" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Subtract_243" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Broadcast_244" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Concat_248" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Reshape_249" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="conv_46.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_46">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="add_47.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_47">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="mul_48.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_48">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_253" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="leakyrelu_49.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_49">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="resblocks.1.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 7" offset="52920" size="1792" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs1.2.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="conv_50.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="resblocks.1.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="54712" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs1.2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_260" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="ShapeOf_266" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="ShapeOf_258" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="ShapeOf_259" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Subtract_262" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Broadcast_263" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Concat_267" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Reshape_268" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="conv_50.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_50">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Constant_270" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="leakyrelu_51.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_51">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="mul_52.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_52">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="resblocks.1.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 7" offset="54744" size="1792" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs2.2.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="conv_53.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="resblocks.1.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="56536" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.1.convs2.2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Constant_278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="ShapeOf_284" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="ShapeOf_276" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="ShapeOf_277" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Constant_279" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Subtract_280" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Broadcast_281" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Concat_285" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Reshape_286" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="conv_53.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_53">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="add_54.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_54">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="mul_55.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_55">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="add_77.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_77">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Constant_290" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="leakyrelu_56.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_56">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="resblocks.2.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 11" offset="56568" size="2816" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs1.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="conv_57.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="resblocks.2.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="59384" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs1.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Constant_297" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="ShapeOf_303" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="ShapeOf_295" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="ShapeOf_296" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_298" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Subtract_299" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Broadcast_300" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Concat_304" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Reshape_305" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="conv_57.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_57">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Constant_307" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="leakyrelu_58.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_58">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="mul_59.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_59">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="resblocks.2.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 11" offset="59416" size="2816" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs2.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="conv_60.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="resblocks.2.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="62232" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs2.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Constant_315" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="ShapeOf_321" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="ShapeOf_313" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="ShapeOf_314" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Constant_316" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Subtract_317" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Broadcast_318" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Concat_322" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Reshape_323" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="conv_60.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_60">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="add_61.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_61">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="mul_62.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_62">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Constant_327" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="leakyrelu_63.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_63">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="resblocks.2.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 11" offset="62264" size="2816" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs1.1.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="conv_64.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="resblocks.2.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="65080" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs1.1.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Constant_334" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="ShapeOf_340" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="ShapeOf_332" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="ShapeOf_333" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_335" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Subtract_336" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Broadcast_337" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Concat_341" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Reshape_342" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="conv_64.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_64">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Constant_344" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="leakyrelu_65.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_65">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="mul_66.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_66">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="resblocks.2.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 11" offset="65112" size="2816" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs2.1.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="conv_67.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="resblocks.2.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="67928" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs2.1.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Constant_352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="ShapeOf_358" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="ShapeOf_350" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="ShapeOf_351" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Constant_353" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Subtract_354" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Broadcast_355" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Concat_359" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Reshape_360" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="conv_67.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_67">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="add_68.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_68">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="mul_69.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_69">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_364" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="leakyrelu_70.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_70">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="resblocks.2.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 11" offset="67960" size="2816" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs1.2.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="conv_71.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="25" pads_end="25" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="resblocks.2.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="70776" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs1.2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_371" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="ShapeOf_377" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="ShapeOf_369" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="ShapeOf_370" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Subtract_373" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Broadcast_374" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Concat_378" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Reshape_379" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="conv_71.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_71">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_381" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="leakyrelu_72.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_72">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="mul_73.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_73">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="resblocks.2.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 11" offset="70808" size="2816" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs2.2.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="conv_74.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="resblocks.2.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="73624" size="32" />
			<output>
				<port id="0" precision="FP32" names="resblocks.2.convs2.2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Constant_389" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="ShapeOf_395" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="ShapeOf_387" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="ShapeOf_388" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Subtract_391" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Broadcast_392" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Concat_396" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Reshape_397" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="conv_74.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_74">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="add_75.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_75">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="mul_76.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_76">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="add_78.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_78">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="constant_9" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73656" size="4" />
			<output>
				<port id="0" precision="FP32" names="constant_9" />
			</output>
		</layer>
		<layer id="353" name="mul_79.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_79">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="73664" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_10">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="73672" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_11">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Constant_408" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="ShapeOf_409" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Broadcast_410" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_12">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="slice_80.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>232</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_80">
					<dim>1</dim>
					<dim>8</dim>
					<dim>106</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Constant_436" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="leakyrelu_84.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>106</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_84">
					<dim>1</dim>
					<dim>8</dim>
					<dim>106</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="upsampler.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 4, 8" offset="73680" size="1024" />
			<output>
				<port id="0" precision="FP32" names="upsampler.1.weight">
					<dim>8</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="ConvolutionBackpropData_440" type="ConvolutionBackpropData" version="opset1">
			<data strides="4" dilations="1" pads_begin="2" pads_end="2" auto_pad="explicit" output_padding="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>106</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="upsampler.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="74704" size="16" />
			<output>
				<port id="0" precision="FP32" names="upsampler.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Constant_441" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="74720" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Reshape_442" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="convtranspose_85.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="convtranspose_85">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="74744" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_13">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Convert_416" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="tile_81.node" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tile_81">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="36584" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_14">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="reshape_82.node" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="reshape_82">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="74768" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_15">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="74776" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_16">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Constant_429" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="ShapeOf_430" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Broadcast_431" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_17">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="slice_83.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_83">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="mul_86.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_86">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_445" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="leakyrelu_87.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_87">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="resblocks.3.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3" offset="74784" size="192" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs1.0.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="conv_88.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="resblocks.3.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="74976" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs1.0.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Constant_452" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="ShapeOf_458" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="ShapeOf_450" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="ShapeOf_451" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_453" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Subtract_454" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Broadcast_455" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Concat_459" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Reshape_460" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="conv_88.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_88">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_462" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="leakyrelu_89.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_89">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="mul_90.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_90">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="resblocks.3.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3" offset="74992" size="192" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs2.0.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="conv_91.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="resblocks.3.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="75184" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs2.0.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_470" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="ShapeOf_476" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="ShapeOf_468" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="ShapeOf_469" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Constant_471" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Subtract_472" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Broadcast_473" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Concat_477" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Reshape_478" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="conv_91.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_91">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="add_92.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_92">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="mul_93.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_93">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Constant_482" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="leakyrelu_94.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_94">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="resblocks.3.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3" offset="75200" size="192" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs1.1.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="conv_95.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="resblocks.3.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="75392" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs1.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Constant_489" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="ShapeOf_495" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="ShapeOf_487" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="ShapeOf_488" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Constant_490" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Subtract_491" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Broadcast_492" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Concat_496" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Reshape_497" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="conv_95.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_95">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_499" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="leakyrelu_96.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_96">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="mul_97.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_97">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="resblocks.3.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3" offset="75408" size="192" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs2.1.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="conv_98.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="resblocks.3.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="75600" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs2.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Constant_507" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="ShapeOf_513" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="ShapeOf_505" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="ShapeOf_506" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Constant_508" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Subtract_509" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Broadcast_510" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Concat_514" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Reshape_515" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="conv_98.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_98">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="add_99.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_99">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="mul_100.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_100">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Constant_519" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="leakyrelu_101.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_101">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="resblocks.3.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3" offset="75616" size="192" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs1.2.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="conv_102.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="resblocks.3.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="75808" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs1.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_526" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="ShapeOf_532" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="ShapeOf_524" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="ShapeOf_525" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_527" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Subtract_528" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Broadcast_529" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Concat_533" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Reshape_534" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="conv_102.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_102">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_536" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="leakyrelu_103.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_103">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="mul_104.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_104">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="resblocks.3.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3" offset="75824" size="192" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs2.2.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="conv_105.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="resblocks.3.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="76016" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.3.convs2.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_544" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="ShapeOf_550" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="ShapeOf_542" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="ShapeOf_543" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_545" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Subtract_546" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Broadcast_547" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Concat_551" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Reshape_552" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="conv_105.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_105">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="add_106.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_106">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="mul_107.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_107">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Constant_556" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="leakyrelu_108.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_108">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="resblocks.4.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 7" offset="76032" size="448" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs1.0.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="conv_109.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="resblocks.4.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="76480" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs1.0.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_563" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="ShapeOf_569" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="ShapeOf_561" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="ShapeOf_562" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Constant_564" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Subtract_565" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Broadcast_566" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Concat_570" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Reshape_571" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="conv_109.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_109">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Constant_573" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="leakyrelu_110.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_110">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="mul_111.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_111">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="resblocks.4.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 7" offset="76496" size="448" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs2.0.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="conv_112.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="resblocks.4.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="76944" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs2.0.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_581" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="ShapeOf_587" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="ShapeOf_579" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="ShapeOf_580" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_582" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Subtract_583" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Broadcast_584" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Concat_588" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Reshape_589" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="conv_112.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_112">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="add_113.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_113">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="mul_114.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_114">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Constant_593" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="leakyrelu_115.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_115">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="resblocks.4.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 7" offset="76960" size="448" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs1.1.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="conv_116.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="9" pads_end="9" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="resblocks.4.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="77408" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs1.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Constant_600" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="ShapeOf_606" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="ShapeOf_598" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="ShapeOf_599" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_601" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Subtract_602" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Broadcast_603" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Concat_607" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Reshape_608" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="conv_116.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_116">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_610" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="leakyrelu_117.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_117">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="mul_118.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_118">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="resblocks.4.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 7" offset="77424" size="448" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs2.1.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="conv_119.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="resblocks.4.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="77872" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs2.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Constant_618" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="ShapeOf_624" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="ShapeOf_616" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="ShapeOf_617" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_619" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Subtract_620" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Broadcast_621" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Concat_625" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Reshape_626" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="conv_119.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_119">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="add_120.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_120">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="mul_121.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_121">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_630" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="leakyrelu_122.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_122">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="resblocks.4.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 7" offset="77888" size="448" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs1.2.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="conv_123.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="resblocks.4.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="78336" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs1.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_637" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="ShapeOf_643" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="ShapeOf_635" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="ShapeOf_636" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_638" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Subtract_639" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Broadcast_640" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Concat_644" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Reshape_645" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="conv_123.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_123">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_647" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="leakyrelu_124.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_124">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="mul_125.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_125">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="resblocks.4.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 7" offset="78352" size="448" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs2.2.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="conv_126.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="resblocks.4.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="78800" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.4.convs2.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Constant_655" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="ShapeOf_661" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="ShapeOf_653" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="ShapeOf_654" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_656" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Subtract_657" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Broadcast_658" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Concat_662" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Reshape_663" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="conv_126.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_126">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="add_127.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_127">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="mul_128.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_128">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="add_150.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_150">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Constant_667" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="leakyrelu_129.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_129">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="resblocks.5.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 11" offset="78816" size="704" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs1.0.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="conv_130.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="resblocks.5.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="79520" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs1.0.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="ShapeOf_680" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="ShapeOf_672" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="ShapeOf_673" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_675" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Subtract_676" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Broadcast_677" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Concat_681" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Reshape_682" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="conv_130.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_130">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Constant_684" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="leakyrelu_131.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_131">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="mul_132.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_132">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="resblocks.5.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 11" offset="79536" size="704" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs2.0.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="conv_133.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="resblocks.5.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="80240" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs2.0.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Constant_692" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="ShapeOf_698" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="ShapeOf_690" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="ShapeOf_691" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_693" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Subtract_694" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Broadcast_695" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Concat_699" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Reshape_700" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="conv_133.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_133">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="add_134.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_134">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="mul_135.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_135">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_704" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="leakyrelu_136.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_136">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="resblocks.5.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 11" offset="80256" size="704" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs1.1.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="conv_137.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="resblocks.5.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="80960" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs1.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_711" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="ShapeOf_717" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="ShapeOf_709" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="ShapeOf_710" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Constant_712" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Subtract_713" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Broadcast_714" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Concat_718" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Reshape_719" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="conv_137.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_137">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_721" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="leakyrelu_138.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_138">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="mul_139.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_139">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="resblocks.5.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 11" offset="80976" size="704" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs2.1.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="conv_140.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="resblocks.5.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="81680" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs2.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Constant_729" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="ShapeOf_735" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="ShapeOf_727" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="ShapeOf_728" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Constant_730" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Subtract_731" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Broadcast_732" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Concat_736" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Reshape_737" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="conv_140.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_140">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="add_141.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_141">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="mul_142.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_142">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_741" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="leakyrelu_143.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_143">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="resblocks.5.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 11" offset="81696" size="704" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs1.2.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="conv_144.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="25" pads_end="25" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="resblocks.5.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="82400" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs1.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Constant_748" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="ShapeOf_754" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="ShapeOf_746" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="ShapeOf_747" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Constant_749" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Subtract_750" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Broadcast_751" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Concat_755" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Reshape_756" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="conv_144.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_144">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_758" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="leakyrelu_145.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_145">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="mul_146.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_146">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="resblocks.5.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 11" offset="82416" size="704" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs2.2.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="conv_147.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="resblocks.5.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="83120" size="16" />
			<output>
				<port id="0" precision="FP32" names="resblocks.5.convs2.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Constant_766" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="ShapeOf_772" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="ShapeOf_764" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="ShapeOf_765" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Constant_767" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Subtract_768" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Broadcast_769" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Concat_773" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Reshape_774" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="conv_147.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_147">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="add_148.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_148">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="mul_149.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_149">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="add_151.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_151">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="constant_18" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73656" size="4" />
			<output>
				<port id="0" precision="FP32" names="constant_18" />
			</output>
		</layer>
		<layer id="682" name="mul_152.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_152">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83136" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_19">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83144" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_20">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_785" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="ShapeOf_786" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Broadcast_787" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_21">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="slice_153.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>424</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_153">
					<dim>1</dim>
					<dim>4</dim>
					<dim>296</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_813" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="leakyrelu_157.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>296</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_157">
					<dim>1</dim>
					<dim>4</dim>
					<dim>296</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="upsampler.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 2, 8" offset="83152" size="256" />
			<output>
				<port id="0" precision="FP32" names="upsampler.2.weight">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="ConvolutionBackpropData_817" type="ConvolutionBackpropData" version="opset1">
			<data strides="4" dilations="1" pads_begin="2" pads_end="2" auto_pad="explicit" output_padding="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>296</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="upsampler.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83408" size="8" />
			<output>
				<port id="0" precision="FP32" names="upsampler.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_818" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="83416" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Reshape_819" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="convtranspose_158.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="convtranspose_158">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="constant_22" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="83440" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_22">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Convert_793" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="tile_154.node" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tile_154">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="36584" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_23">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="reshape_155.node" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="reshape_155">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4096</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83464" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_24">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83472" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_25">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Constant_806" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="ShapeOf_807" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Broadcast_808" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_26">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="slice_156.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4096</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_156">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="mul_159.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_159">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Constant_822" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="leakyrelu_160.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_160">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="resblocks.6.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 3" offset="83480" size="48" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs1.0.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="conv_161.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="resblocks.6.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83528" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs1.0.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Constant_829" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="ShapeOf_835" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="ShapeOf_827" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="ShapeOf_828" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_830" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Subtract_831" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Broadcast_832" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Concat_836" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Reshape_837" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="conv_161.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_161">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_839" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="leakyrelu_162.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_162">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="mul_163.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_163">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="resblocks.6.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 3" offset="83536" size="48" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs2.0.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="conv_164.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="resblocks.6.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83584" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs2.0.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Constant_847" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="ShapeOf_853" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="ShapeOf_845" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="ShapeOf_846" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Constant_848" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Subtract_849" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Broadcast_850" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Concat_854" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Reshape_855" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="conv_164.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_164">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="add_165.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_165">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="mul_166.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_166">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Constant_859" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="leakyrelu_167.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_167">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="resblocks.6.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 3" offset="83592" size="48" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs1.1.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="conv_168.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="resblocks.6.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83640" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs1.1.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Constant_866" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="ShapeOf_872" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="ShapeOf_864" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="ShapeOf_865" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Constant_867" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Subtract_868" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Broadcast_869" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Concat_873" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Reshape_874" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="conv_168.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_168">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Constant_876" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="leakyrelu_169.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_169">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="mul_170.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_170">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="resblocks.6.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 3" offset="83648" size="48" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs2.1.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="conv_171.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="resblocks.6.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83696" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs2.1.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_884" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="ShapeOf_890" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="ShapeOf_882" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="ShapeOf_883" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Constant_885" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Subtract_886" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Broadcast_887" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Concat_891" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Reshape_892" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="conv_171.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_171">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="add_172.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_172">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="mul_173.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_173">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Constant_896" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="leakyrelu_174.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_174">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="resblocks.6.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 3" offset="83704" size="48" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs1.2.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="conv_175.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="resblocks.6.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83752" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs1.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_903" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="ShapeOf_909" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="ShapeOf_901" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="ShapeOf_902" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Constant_904" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Subtract_905" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Broadcast_906" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="Concat_910" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Reshape_911" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="conv_175.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_175">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Constant_913" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="leakyrelu_176.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_176">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="mul_177.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_177">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="resblocks.6.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 3" offset="83760" size="48" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs2.2.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="conv_178.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="resblocks.6.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83808" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.6.convs2.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Constant_921" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="ShapeOf_927" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="ShapeOf_919" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="ShapeOf_920" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="Constant_922" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Subtract_923" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Broadcast_924" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Concat_928" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="Reshape_929" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="conv_178.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_178">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="add_179.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_179">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="mul_180.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_180">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Constant_933" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="leakyrelu_181.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_181">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="resblocks.7.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 7" offset="83816" size="112" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs1.0.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="conv_182.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="resblocks.7.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83928" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs1.0.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Constant_940" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="ShapeOf_946" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="ShapeOf_938" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="ShapeOf_939" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Constant_941" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Subtract_942" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Broadcast_943" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Concat_947" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Reshape_948" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="conv_182.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_182">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Constant_950" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="leakyrelu_183.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_183">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="mul_184.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_184">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="resblocks.7.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 7" offset="83936" size="112" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs2.0.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="conv_185.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="resblocks.7.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="84048" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs2.0.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Constant_958" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="ShapeOf_964" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="ShapeOf_956" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="ShapeOf_957" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Constant_959" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Subtract_960" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Broadcast_961" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Concat_965" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="Reshape_966" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="conv_185.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_185">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="add_186.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_186">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="mul_187.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_187">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Constant_970" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="leakyrelu_188.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_188">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="resblocks.7.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 7" offset="84056" size="112" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs1.1.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="conv_189.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="9" pads_end="9" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="resblocks.7.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="84168" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs1.1.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="Constant_977" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="ShapeOf_983" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="ShapeOf_975" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="ShapeOf_976" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="Constant_978" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="Subtract_979" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Broadcast_980" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Concat_984" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="Reshape_985" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="conv_189.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_189">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="Constant_987" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="leakyrelu_190.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_190">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="mul_191.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_191">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="resblocks.7.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 7" offset="84176" size="112" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs2.1.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="conv_192.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="resblocks.7.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="84288" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs2.1.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Constant_995" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="ShapeOf_1001" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="ShapeOf_993" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="ShapeOf_994" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Constant_996" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Subtract_997" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Broadcast_998" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Concat_1002" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Reshape_1003" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="conv_192.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_192">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="add_193.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_193">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="mul_194.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_194">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="Constant_1007" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="leakyrelu_195.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_195">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="resblocks.7.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 7" offset="84296" size="112" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs1.2.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="conv_196.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="resblocks.7.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="84408" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs1.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Constant_1014" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="ShapeOf_1020" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="ShapeOf_1012" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="ShapeOf_1013" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Constant_1015" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Subtract_1016" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Broadcast_1017" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="Concat_1021" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Reshape_1022" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="conv_196.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_196">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Constant_1024" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="leakyrelu_197.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_197">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="mul_198.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_198">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="resblocks.7.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 7" offset="84416" size="112" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs2.2.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="conv_199.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="resblocks.7.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="84528" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.7.convs2.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Constant_1032" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="ShapeOf_1038" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="ShapeOf_1030" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="ShapeOf_1031" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Constant_1033" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="Subtract_1034" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Broadcast_1035" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Concat_1039" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="Reshape_1040" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="conv_199.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_199">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="add_200.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_200">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="mul_201.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_201">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="add_223.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_223">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_1044" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="leakyrelu_202.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_202">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="resblocks.8.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 11" offset="84536" size="176" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs1.0.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="conv_203.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="resblocks.8.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="84712" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs1.0.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Constant_1051" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="ShapeOf_1057" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="ShapeOf_1049" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="ShapeOf_1050" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Constant_1052" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="Subtract_1053" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="Broadcast_1054" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Concat_1058" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Reshape_1059" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="conv_203.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_203">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_1061" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="leakyrelu_204.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_204">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="mul_205.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_205">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="resblocks.8.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 11" offset="84720" size="176" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs2.0.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="conv_206.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="resblocks.8.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="84896" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs2.0.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Constant_1069" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="ShapeOf_1075" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="ShapeOf_1067" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="ShapeOf_1068" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Constant_1070" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Subtract_1071" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Broadcast_1072" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="Concat_1076" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Reshape_1077" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="conv_206.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_206">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="add_207.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_207">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="mul_208.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_208">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Constant_1081" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="leakyrelu_209.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_209">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="resblocks.8.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 11" offset="84904" size="176" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs1.1.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="conv_210.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="resblocks.8.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="85080" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs1.1.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Constant_1088" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="ShapeOf_1094" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="ShapeOf_1086" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="ShapeOf_1087" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="Constant_1089" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Subtract_1090" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="Broadcast_1091" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Concat_1095" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="Reshape_1096" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="conv_210.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_210">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_1098" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="leakyrelu_211.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_211">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="mul_212.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_212">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="resblocks.8.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 11" offset="85088" size="176" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs2.1.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="conv_213.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="resblocks.8.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="85264" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs2.1.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Constant_1106" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="ShapeOf_1112" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="ShapeOf_1104" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="ShapeOf_1105" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="Constant_1107" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Subtract_1108" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Broadcast_1109" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Concat_1113" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Reshape_1114" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="conv_213.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_213">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="add_214.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_214">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="mul_215.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_215">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Constant_1118" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="leakyrelu_216.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_216">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="resblocks.8.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 11" offset="85272" size="176" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs1.2.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="conv_217.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="25" pads_end="25" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="resblocks.8.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="85448" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs1.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="Constant_1125" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="ShapeOf_1131" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="ShapeOf_1123" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="ShapeOf_1124" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Constant_1126" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Subtract_1127" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Broadcast_1128" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Concat_1132" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Reshape_1133" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="conv_217.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_217">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Constant_1135" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="leakyrelu_218.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_218">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="mul_219.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_219">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="resblocks.8.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 11" offset="85456" size="176" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs2.2.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="conv_220.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="resblocks.8.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="85632" size="8" />
			<output>
				<port id="0" precision="FP32" names="resblocks.8.convs2.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Constant_1143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="ShapeOf_1149" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="ShapeOf_1141" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="ShapeOf_1142" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Constant_1144" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Subtract_1145" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Broadcast_1146" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Concat_1150" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Reshape_1151" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="conv_220.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_220">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="add_221.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_221">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="mul_222.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_222">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="add_224.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_224">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="constant_27" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73656" size="4" />
			<output>
				<port id="0" precision="FP32" names="constant_27" />
			</output>
		</layer>
		<layer id="1011" name="mul_225.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_225">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="73664" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_28">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="constant_29" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="73672" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_29">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Constant_1162" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="ShapeOf_1163" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="Broadcast_1164" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="constant_30" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_30">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="slice_226.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_226">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1058</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_1190" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="leakyrelu_230.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1058</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_230">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1058</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="upsampler.3.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 1, 8" offset="85640" size="64" />
			<output>
				<port id="0" precision="FP32" names="upsampler.3.weight">
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="ConvolutionBackpropData_1194" type="ConvolutionBackpropData" version="opset1">
			<data strides="4" dilations="1" pads_begin="2" pads_end="2" auto_pad="explicit" output_padding="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1058</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="upsampler.3.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85704" size="4" />
			<output>
				<port id="0" precision="FP32" names="upsampler.3.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Constant_1195" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="85712" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Reshape_1196" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="convtranspose_231.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="convtranspose_231">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="85736" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_31">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Convert_1170" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="tile_227.node" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tile_227">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="36584" size="24" />
			<output>
				<port id="0" precision="I64" names="constant_32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="reshape_228.node" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="reshape_228">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16384</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="constant_33" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85760" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_33">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="constant_34" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85768" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_34">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="Constant_1183" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="ShapeOf_1184" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Broadcast_1185" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_35">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="slice_229.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_229">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="mul_232.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_232">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Constant_1199" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="leakyrelu_233.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_233">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="resblocks.9.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 3" offset="85776" size="12" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs1.0.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="conv_234.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="resblocks.9.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85788" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs1.0.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="Constant_1206" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="ShapeOf_1212" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="ShapeOf_1204" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="ShapeOf_1205" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Constant_1207" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Subtract_1208" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="Broadcast_1209" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="Concat_1213" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="Reshape_1214" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="conv_234.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_234">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Constant_1216" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="leakyrelu_235.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_235">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="mul_236.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_236">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="resblocks.9.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 3" offset="85792" size="12" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs2.0.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="conv_237.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="resblocks.9.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85804" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs2.0.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="Constant_1224" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="ShapeOf_1230" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="ShapeOf_1222" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="ShapeOf_1223" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="Constant_1225" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Subtract_1226" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Broadcast_1227" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="Concat_1231" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="Reshape_1232" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="conv_237.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_237">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="add_238.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_238">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="mul_239.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_239">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Constant_1236" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="leakyrelu_240.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_240">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="resblocks.9.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 3" offset="85808" size="12" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs1.1.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="conv_241.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="resblocks.9.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85820" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs1.1.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Constant_1243" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="ShapeOf_1249" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="ShapeOf_1241" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="ShapeOf_1242" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="Constant_1244" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="Subtract_1245" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="Broadcast_1246" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="Concat_1250" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="Reshape_1251" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="conv_241.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_241">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="Constant_1253" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="leakyrelu_242.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_242">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="mul_243.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_243">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="resblocks.9.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 3" offset="85824" size="12" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs2.1.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="conv_244.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="resblocks.9.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85836" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs2.1.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="Constant_1261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="ShapeOf_1267" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="ShapeOf_1259" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="ShapeOf_1260" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="Constant_1262" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Subtract_1263" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="Broadcast_1264" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="Concat_1268" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="Reshape_1269" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="conv_244.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_244">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="add_245.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_245">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="mul_246.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_246">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="Constant_1273" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="leakyrelu_247.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_247">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="resblocks.9.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 3" offset="85840" size="12" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs1.2.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="conv_248.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="resblocks.9.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85852" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs1.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="Constant_1280" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="ShapeOf_1286" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="ShapeOf_1278" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="ShapeOf_1279" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="Constant_1281" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="Subtract_1282" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Broadcast_1283" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="Concat_1287" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="Reshape_1288" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="conv_248.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_248">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="Constant_1290" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="leakyrelu_249.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_249">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="mul_250.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_250">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="resblocks.9.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 3" offset="85856" size="12" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs2.2.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="conv_251.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="1" pads_end="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="resblocks.9.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85868" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.9.convs2.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="Constant_1298" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="ShapeOf_1304" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="ShapeOf_1296" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="ShapeOf_1297" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="Constant_1299" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="Subtract_1300" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="Broadcast_1301" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="Concat_1305" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="Reshape_1306" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="conv_251.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_251">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="add_252.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_252">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="mul_253.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_253">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Constant_1310" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="leakyrelu_254.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_254">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="resblocks.10.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 7" offset="85872" size="28" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs1.0.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="conv_255.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="resblocks.10.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85900" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs1.0.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="Constant_1317" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="ShapeOf_1323" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="ShapeOf_1315" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="ShapeOf_1316" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="Constant_1318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="Subtract_1319" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="Broadcast_1320" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="Concat_1324" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="Reshape_1325" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="conv_255.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_255">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="Constant_1327" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="leakyrelu_256.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_256">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="mul_257.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_257">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="resblocks.10.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 7" offset="85904" size="28" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs2.0.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="conv_258.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="resblocks.10.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85932" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs2.0.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="Constant_1335" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="ShapeOf_1341" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="ShapeOf_1333" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="ShapeOf_1334" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="Constant_1336" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="Subtract_1337" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="Broadcast_1338" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="Concat_1342" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="Reshape_1343" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="conv_258.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_258">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="add_259.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_259">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="mul_260.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_260">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="Constant_1347" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="leakyrelu_261.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_261">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="resblocks.10.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 7" offset="85936" size="28" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs1.1.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="conv_262.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="9" pads_end="9" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="resblocks.10.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85964" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs1.1.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="Constant_1354" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="ShapeOf_1360" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="ShapeOf_1352" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="ShapeOf_1353" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="Constant_1355" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="Subtract_1356" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="Broadcast_1357" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="Concat_1361" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="Reshape_1362" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="conv_262.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_262">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="Constant_1364" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="leakyrelu_263.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_263">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="mul_264.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_264">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="resblocks.10.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 7" offset="85968" size="28" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs2.1.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="conv_265.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="resblocks.10.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="85996" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs2.1.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="Constant_1372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="ShapeOf_1378" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="ShapeOf_1370" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="ShapeOf_1371" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="Constant_1373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="Subtract_1374" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="Broadcast_1375" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="Concat_1379" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="Reshape_1380" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="conv_265.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_265">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="add_266.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_266">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="mul_267.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_267">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="Constant_1384" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="leakyrelu_268.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_268">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="resblocks.10.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 7" offset="86000" size="28" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs1.2.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="conv_269.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="resblocks.10.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86028" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs1.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="Constant_1391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="ShapeOf_1397" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="ShapeOf_1389" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="ShapeOf_1390" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="Constant_1392" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="Subtract_1393" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="Broadcast_1394" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="Concat_1398" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="Reshape_1399" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="conv_269.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_269">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="Constant_1401" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="leakyrelu_270.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_270">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="mul_271.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_271">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="resblocks.10.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 7" offset="86032" size="28" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs2.2.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="conv_272.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="resblocks.10.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86060" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.10.convs2.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="Constant_1409" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="ShapeOf_1415" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="ShapeOf_1407" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="ShapeOf_1408" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="Constant_1410" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="Subtract_1411" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="Broadcast_1412" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="Concat_1416" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="Reshape_1417" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="conv_272.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_272">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="add_273.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_273">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="mul_274.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_274">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="add_296.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_296">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="Constant_1421" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="leakyrelu_275.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_275">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="resblocks.11.convs1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 11" offset="86064" size="44" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs1.0.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="conv_276.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="resblocks.11.convs1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86108" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs1.0.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="Constant_1428" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="ShapeOf_1434" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="ShapeOf_1426" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="ShapeOf_1427" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="Constant_1429" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Subtract_1430" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="Broadcast_1431" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="Concat_1435" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="Reshape_1436" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="conv_276.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_276">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="Constant_1438" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="leakyrelu_277.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_277">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="mul_278.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_278">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="resblocks.11.convs2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 11" offset="86112" size="44" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs2.0.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="conv_279.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="resblocks.11.convs2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86156" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs2.0.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Constant_1446" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="ShapeOf_1452" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="ShapeOf_1444" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="ShapeOf_1445" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Constant_1447" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1265" name="Subtract_1448" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="Broadcast_1449" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="Concat_1453" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="Reshape_1454" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="conv_279.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_279">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="add_280.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_280">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="mul_281.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_281">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="Constant_1458" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="leakyrelu_282.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_282">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="resblocks.11.convs1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 11" offset="86160" size="44" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs1.1.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="conv_283.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="3" pads_begin="15" pads_end="15" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="resblocks.11.convs1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86204" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs1.1.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Constant_1465" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="ShapeOf_1471" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="ShapeOf_1463" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="ShapeOf_1464" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="Constant_1466" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="Subtract_1467" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="Broadcast_1468" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="Concat_1472" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="Reshape_1473" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="conv_283.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_283">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="Constant_1475" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="leakyrelu_284.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_284">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="mul_285.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_285">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="resblocks.11.convs2.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 11" offset="86208" size="44" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs2.1.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="conv_286.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="resblocks.11.convs2.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86252" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs2.1.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="Constant_1483" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="ShapeOf_1489" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="ShapeOf_1481" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="ShapeOf_1482" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="Constant_1484" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="Subtract_1485" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="Broadcast_1486" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="Concat_1490" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="Reshape_1491" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="conv_286.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_286">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="add_287.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_287">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="mul_288.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_288">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="Constant_1495" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="leakyrelu_289.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_289">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="resblocks.11.convs1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 11" offset="86256" size="44" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs1.2.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="conv_290.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="5" pads_begin="25" pads_end="25" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="resblocks.11.convs1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86300" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs1.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="Constant_1502" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="ShapeOf_1508" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="ShapeOf_1500" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="ShapeOf_1501" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="Constant_1503" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="Subtract_1504" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="Broadcast_1505" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="Concat_1509" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="Reshape_1510" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="conv_290.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_290">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="Constant_1512" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="36624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="leakyrelu_291.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_291">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="mul_292.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_292">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="resblocks.11.convs2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 11" offset="86304" size="44" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs2.2.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="conv_293.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="5" pads_end="5" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="resblocks.11.convs2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86348" size="4" />
			<output>
				<port id="0" precision="FP32" names="resblocks.11.convs2.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="Constant_1520" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="ShapeOf_1526" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="ShapeOf_1518" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="ShapeOf_1519" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="Constant_1521" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="Subtract_1522" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="Broadcast_1523" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="Concat_1527" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="Reshape_1528" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="conv_293.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_293">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="add_294.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_294">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="mul_295.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_295">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="add_297.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_297">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="constant_36" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73656" size="4" />
			<output>
				<port id="0" precision="FP32" names="constant_36" />
			</output>
		</layer>
		<layer id="1340" name="mul_298.node" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_298">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="86352" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_37">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="86360" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_38">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="Constant_1539" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="ShapeOf_1540" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="Broadcast_1541" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_39">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="slice_299.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4232</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_299">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="Constant_1546" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86368" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="leakyrelu_300.node" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="leakyrelu_300">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="conv_post.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 7" offset="86372" size="28" />
			<output>
				<port id="0" precision="FP32" names="conv_post.weight">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="conv_301.node/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1" dilations="1" pads_begin="3" pads_end="3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="conv_post.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" names="conv_post.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="Constant_1553" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="ShapeOf_1559" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="ShapeOf_1551" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="ShapeOf_1552" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="Constant_1554" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="Subtract_1555" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="Broadcast_1556" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="Concat_1560" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="Reshape_1561" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="conv_301.node" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv_301">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36608" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_40">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="constant_41" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36616" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_41">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="Constant_1566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="ShapeOf_1567" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="Broadcast_1568" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36576" size="8" />
			<output>
				<port id="0" precision="I64" names="constant_42">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="slice_302.node" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4102</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_302">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4096</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="tanh_303.node" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4096</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tanh_303">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4096</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="86408" size="16" />
			<output>
				<port id="0" precision="I64" names="constant_43">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="audio" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4096</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="audio">
					<dim>1</dim>
					<dim>4096</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="audio/sink_port_0" type="Result" version="opset1" output_names="audio">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4096</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="3" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="700" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1029" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="42" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="23" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="3" to-port="1" />
		<edge from-layer="3" from-port="2" to-layer="5" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="1" />
		<edge from-layer="5" from-port="2" to-layer="6" to-port="0" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="10" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="13" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="19" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="18" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="19" to-port="1" />
		<edge from-layer="14" from-port="1" to-layer="15" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="18" to-port="1" />
		<edge from-layer="18" from-port="2" to-layer="19" to-port="2" />
		<edge from-layer="19" from-port="3" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="25" from-port="0" to-layer="28" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="31" to-port="2" />
		<edge from-layer="27" from-port="0" to-layer="29" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="31" to-port="3" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="4" />
		<edge from-layer="31" from-port="5" to-layer="33" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="0" />
		<edge from-layer="41" from-port="1" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="48" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="51" to-port="2" />
		<edge from-layer="47" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="48" from-port="1" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="51" to-port="3" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="4" />
		<edge from-layer="51" from-port="5" to-layer="70" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="85" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="103" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="118" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="136" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="151" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="169" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="184" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="202" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="217" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="235" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="250" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="269" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="284" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="302" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="317" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="335" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="350" to-port="1" />
		<edge from-layer="51" from-port="5" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="84" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="183" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="283" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="56" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="59" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="66" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="64" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="65" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="65" to-port="1" />
		<edge from-layer="60" from-port="1" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="2" />
		<edge from-layer="65" from-port="3" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="72" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="75" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="82" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="80" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="81" to-port="1" />
		<edge from-layer="76" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="77" from-port="1" to-layer="79" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="2" />
		<edge from-layer="81" from-port="3" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="84" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="85" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="85" from-port="2" to-layer="117" to-port="1" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="89" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="99" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="98" to-port="0" />
		<edge from-layer="92" from-port="1" to-layer="98" to-port="1" />
		<edge from-layer="93" from-port="1" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="96" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="2" />
		<edge from-layer="98" from-port="3" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="105" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="115" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="113" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="114" to-port="1" />
		<edge from-layer="109" from-port="1" to-layer="110" to-port="0" />
		<edge from-layer="110" from-port="1" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="2" />
		<edge from-layer="114" from-port="3" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="2" to-layer="150" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="122" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="132" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="131" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="130" to-port="0" />
		<edge from-layer="125" from-port="1" to-layer="131" to-port="1" />
		<edge from-layer="126" from-port="1" to-layer="127" to-port="0" />
		<edge from-layer="127" from-port="1" to-layer="129" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="131" to-port="2" />
		<edge from-layer="131" from-port="3" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="138" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="148" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="146" to-port="0" />
		<edge from-layer="141" from-port="1" to-layer="147" to-port="1" />
		<edge from-layer="142" from-port="1" to-layer="143" to-port="0" />
		<edge from-layer="143" from-port="1" to-layer="145" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="2" />
		<edge from-layer="147" from-port="3" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="155" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="164" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="164" to-port="1" />
		<edge from-layer="159" from-port="1" to-layer="160" to-port="0" />
		<edge from-layer="160" from-port="1" to-layer="162" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="164" to-port="2" />
		<edge from-layer="164" from-port="3" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="169" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="171" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="180" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="179" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="180" to-port="1" />
		<edge from-layer="175" from-port="1" to-layer="176" to-port="0" />
		<edge from-layer="176" from-port="1" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="180" to-port="2" />
		<edge from-layer="180" from-port="3" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="184" from-port="2" to-layer="216" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="197" to-port="1" />
		<edge from-layer="192" from-port="1" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="2" />
		<edge from-layer="197" from-port="3" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="204" from-port="2" to-layer="215" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="214" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="212" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="213" to-port="1" />
		<edge from-layer="208" from-port="1" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="213" to-port="2" />
		<edge from-layer="213" from-port="3" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="216" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="217" from-port="2" to-layer="249" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="219" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="221" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="231" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="229" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="230" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="230" to-port="1" />
		<edge from-layer="225" from-port="1" to-layer="226" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="2" />
		<edge from-layer="230" from-port="3" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="237" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="246" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="245" to-port="0" />
		<edge from-layer="240" from-port="1" to-layer="246" to-port="1" />
		<edge from-layer="241" from-port="1" to-layer="242" to-port="0" />
		<edge from-layer="242" from-port="1" to-layer="244" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="246" to-port="2" />
		<edge from-layer="246" from-port="3" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="255" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="265" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="264" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="263" to-port="0" />
		<edge from-layer="258" from-port="1" to-layer="264" to-port="1" />
		<edge from-layer="259" from-port="1" to-layer="260" to-port="0" />
		<edge from-layer="260" from-port="1" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="2" />
		<edge from-layer="264" from-port="3" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="271" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="281" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="274" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="280" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="279" to-port="0" />
		<edge from-layer="274" from-port="1" to-layer="280" to-port="1" />
		<edge from-layer="275" from-port="1" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="280" to-port="2" />
		<edge from-layer="280" from-port="3" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="284" from-port="2" to-layer="316" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="288" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="291" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="296" to-port="0" />
		<edge from-layer="291" from-port="1" to-layer="297" to-port="1" />
		<edge from-layer="292" from-port="1" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="297" to-port="2" />
		<edge from-layer="297" from-port="3" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="304" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="307" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="313" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="307" from-port="1" to-layer="313" to-port="1" />
		<edge from-layer="308" from-port="1" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="2" />
		<edge from-layer="313" from-port="3" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="316" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="2" to-layer="349" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="321" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="324" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="329" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="330" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="330" to-port="1" />
		<edge from-layer="325" from-port="1" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="1" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="330" to-port="2" />
		<edge from-layer="330" from-port="3" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="337" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="347" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="345" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="346" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="346" to-port="1" />
		<edge from-layer="341" from-port="1" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="1" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="2" />
		<edge from-layer="346" from-port="3" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="349" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="2" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="357" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="355" from-port="0" to-layer="360" to-port="2" />
		<edge from-layer="356" from-port="0" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="1" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="3" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="4" />
		<edge from-layer="360" from-port="5" to-layer="362" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="0" />
		<edge from-layer="370" from-port="1" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="377" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="375" from-port="0" to-layer="380" to-port="2" />
		<edge from-layer="376" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="380" to-port="3" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="4" />
		<edge from-layer="380" from-port="5" to-layer="513" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="399" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="414" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="432" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="447" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="465" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="480" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="498" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="546" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="564" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="679" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="664" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="646" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="631" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="613" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="598" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="531" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="579" to-port="1" />
		<edge from-layer="380" from-port="5" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="385" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="388" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="395" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="394" to-port="0" />
		<edge from-layer="388" from-port="1" to-layer="394" to-port="1" />
		<edge from-layer="389" from-port="1" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="394" to-port="2" />
		<edge from-layer="394" from-port="3" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="399" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="401" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="411" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="410" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="410" to-port="1" />
		<edge from-layer="405" from-port="1" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="2" />
		<edge from-layer="410" from-port="3" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="414" from-port="2" to-layer="446" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="418" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="421" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="427" to-port="0" />
		<edge from-layer="421" from-port="1" to-layer="427" to-port="1" />
		<edge from-layer="422" from-port="1" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="425" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="427" to-port="2" />
		<edge from-layer="427" from-port="3" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="432" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="434" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="444" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="437" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="442" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="443" to-port="0" />
		<edge from-layer="437" from-port="1" to-layer="443" to-port="1" />
		<edge from-layer="438" from-port="1" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="1" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="2" />
		<edge from-layer="443" from-port="3" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="479" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="451" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="454" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="459" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="460" to-port="0" />
		<edge from-layer="454" from-port="1" to-layer="460" to-port="1" />
		<edge from-layer="455" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="460" to-port="2" />
		<edge from-layer="460" from-port="3" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="467" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="477" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="475" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="476" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="476" to-port="1" />
		<edge from-layer="471" from-port="1" to-layer="472" to-port="0" />
		<edge from-layer="472" from-port="1" to-layer="474" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="2" />
		<edge from-layer="476" from-port="3" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="480" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="484" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="494" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="493" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="487" from-port="1" to-layer="493" to-port="1" />
		<edge from-layer="488" from-port="1" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="2" />
		<edge from-layer="493" from-port="3" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="503" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="509" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="509" to-port="1" />
		<edge from-layer="504" from-port="1" to-layer="505" to-port="0" />
		<edge from-layer="505" from-port="1" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="2" />
		<edge from-layer="509" from-port="3" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="513" from-port="2" to-layer="545" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="520" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="526" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="520" from-port="1" to-layer="526" to-port="1" />
		<edge from-layer="521" from-port="1" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="1" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="2" />
		<edge from-layer="526" from-port="3" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="533" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="543" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="542" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="541" to-port="0" />
		<edge from-layer="536" from-port="1" to-layer="542" to-port="1" />
		<edge from-layer="537" from-port="1" to-layer="538" to-port="0" />
		<edge from-layer="538" from-port="1" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="2" />
		<edge from-layer="542" from-port="3" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="578" to-port="1" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="560" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="553" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="553" from-port="1" to-layer="559" to-port="1" />
		<edge from-layer="554" from-port="1" to-layer="555" to-port="0" />
		<edge from-layer="555" from-port="1" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="2" />
		<edge from-layer="559" from-port="3" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="564" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="566" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="575" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="569" from-port="1" to-layer="575" to-port="1" />
		<edge from-layer="570" from-port="1" to-layer="571" to-port="0" />
		<edge from-layer="571" from-port="1" to-layer="573" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="2" />
		<edge from-layer="575" from-port="3" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="581" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="584" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="587" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="593" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="592" to-port="0" />
		<edge from-layer="587" from-port="1" to-layer="593" to-port="1" />
		<edge from-layer="588" from-port="1" to-layer="589" to-port="0" />
		<edge from-layer="589" from-port="1" to-layer="591" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="2" />
		<edge from-layer="593" from-port="3" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="608" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="609" to-port="0" />
		<edge from-layer="603" from-port="1" to-layer="609" to-port="1" />
		<edge from-layer="604" from-port="1" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="2" />
		<edge from-layer="609" from-port="3" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="613" from-port="2" to-layer="645" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="617" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="627" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="625" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="626" to-port="1" />
		<edge from-layer="621" from-port="1" to-layer="622" to-port="0" />
		<edge from-layer="622" from-port="1" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="2" />
		<edge from-layer="626" from-port="3" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="631" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="633" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="636" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="643" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="641" to-port="0" />
		<edge from-layer="636" from-port="1" to-layer="642" to-port="1" />
		<edge from-layer="637" from-port="1" to-layer="638" to-port="0" />
		<edge from-layer="638" from-port="1" to-layer="640" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="2" />
		<edge from-layer="642" from-port="3" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="0" />
		<edge from-layer="645" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="646" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="650" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="653" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="660" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="658" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="653" from-port="1" to-layer="659" to-port="1" />
		<edge from-layer="654" from-port="1" to-layer="655" to-port="0" />
		<edge from-layer="655" from-port="1" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="659" to-port="2" />
		<edge from-layer="659" from-port="3" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="666" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="669" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="674" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="669" from-port="1" to-layer="675" to-port="1" />
		<edge from-layer="670" from-port="1" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="673" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="2" />
		<edge from-layer="675" from-port="3" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="679" from-port="2" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="684" from-port="0" to-layer="689" to-port="2" />
		<edge from-layer="685" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="686" from-port="1" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="689" to-port="3" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="4" />
		<edge from-layer="689" from-port="5" to-layer="691" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="1" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="706" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="704" from-port="0" to-layer="709" to-port="2" />
		<edge from-layer="705" from-port="0" to-layer="707" to-port="0" />
		<edge from-layer="706" from-port="1" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="709" to-port="3" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="4" />
		<edge from-layer="709" from-port="5" to-layer="975" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="728" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="776" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="875" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="893" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="908" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="927" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="761" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="942" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="960" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="827" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="794" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="993" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="1008" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="809" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="860" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="743" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="842" to-port="1" />
		<edge from-layer="709" from-port="5" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="841" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="710" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="710" from-port="2" to-layer="742" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="941" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="723" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="722" to-port="0" />
		<edge from-layer="717" from-port="1" to-layer="723" to-port="1" />
		<edge from-layer="718" from-port="1" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="2" />
		<edge from-layer="723" from-port="3" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="728" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="733" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="738" to-port="0" />
		<edge from-layer="733" from-port="1" to-layer="739" to-port="1" />
		<edge from-layer="734" from-port="1" to-layer="735" to-port="0" />
		<edge from-layer="735" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="736" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="2" />
		<edge from-layer="739" from-port="3" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="743" from-port="2" to-layer="775" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="747" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="750" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="757" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="756" to-port="0" />
		<edge from-layer="750" from-port="1" to-layer="756" to-port="1" />
		<edge from-layer="751" from-port="1" to-layer="752" to-port="0" />
		<edge from-layer="752" from-port="1" to-layer="754" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="2" />
		<edge from-layer="756" from-port="3" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="761" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="763" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="766" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="771" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="772" to-port="1" />
		<edge from-layer="767" from-port="1" to-layer="768" to-port="0" />
		<edge from-layer="768" from-port="1" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="2" />
		<edge from-layer="772" from-port="3" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="776" from-port="2" to-layer="808" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="778" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="779" from-port="0" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="780" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="790" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="783" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="788" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="789" to-port="0" />
		<edge from-layer="783" from-port="1" to-layer="789" to-port="1" />
		<edge from-layer="784" from-port="1" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="787" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="789" to-port="2" />
		<edge from-layer="789" from-port="3" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="793" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="794" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="799" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="805" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="804" to-port="0" />
		<edge from-layer="799" from-port="1" to-layer="805" to-port="1" />
		<edge from-layer="800" from-port="1" to-layer="801" to-port="0" />
		<edge from-layer="801" from-port="1" to-layer="803" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="2" />
		<edge from-layer="805" from-port="3" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="808" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="813" to-port="0" />
		<edge from-layer="812" from-port="0" to-layer="813" to-port="1" />
		<edge from-layer="813" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="813" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="814" from-port="0" to-layer="816" to-port="0" />
		<edge from-layer="814" from-port="0" to-layer="823" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="821" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="822" to-port="0" />
		<edge from-layer="816" from-port="1" to-layer="822" to-port="1" />
		<edge from-layer="817" from-port="1" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="1" to-layer="820" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="822" to-port="2" />
		<edge from-layer="822" from-port="3" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="1" />
		<edge from-layer="824" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="829" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="832" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="839" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="837" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="838" to-port="0" />
		<edge from-layer="832" from-port="1" to-layer="838" to-port="1" />
		<edge from-layer="833" from-port="1" to-layer="834" to-port="0" />
		<edge from-layer="834" from-port="1" to-layer="836" to-port="0" />
		<edge from-layer="835" from-port="0" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="838" to-port="2" />
		<edge from-layer="838" from-port="3" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="840" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="2" to-layer="874" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="846" to-port="1" />
		<edge from-layer="846" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="846" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="849" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="856" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="855" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="849" from-port="1" to-layer="855" to-port="1" />
		<edge from-layer="850" from-port="1" to-layer="851" to-port="0" />
		<edge from-layer="851" from-port="1" to-layer="853" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="855" to-port="2" />
		<edge from-layer="855" from-port="3" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="859" to-port="1" />
		<edge from-layer="859" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="860" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="862" from-port="2" to-layer="873" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="865" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="872" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="871" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="870" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="871" to-port="1" />
		<edge from-layer="866" from-port="1" to-layer="867" to-port="0" />
		<edge from-layer="867" from-port="1" to-layer="869" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="869" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="2" />
		<edge from-layer="871" from-port="3" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="873" to-port="1" />
		<edge from-layer="873" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="875" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="875" from-port="2" to-layer="907" to-port="1" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="879" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="890" to-port="0" />
		<edge from-layer="879" from-port="2" to-layer="883" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="889" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="882" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="888" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="887" to-port="0" />
		<edge from-layer="882" from-port="1" to-layer="888" to-port="1" />
		<edge from-layer="883" from-port="1" to-layer="884" to-port="0" />
		<edge from-layer="884" from-port="1" to-layer="886" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="887" to-port="1" />
		<edge from-layer="887" from-port="2" to-layer="888" to-port="2" />
		<edge from-layer="888" from-port="3" to-layer="889" to-port="1" />
		<edge from-layer="889" from-port="2" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="892" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="893" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="895" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="905" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="898" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="903" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="898" from-port="1" to-layer="904" to-port="1" />
		<edge from-layer="899" from-port="1" to-layer="900" to-port="0" />
		<edge from-layer="900" from-port="1" to-layer="902" to-port="0" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="903" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="904" to-port="2" />
		<edge from-layer="904" from-port="3" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="0" />
		<edge from-layer="907" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="913" to-port="0" />
		<edge from-layer="912" from-port="0" to-layer="913" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="913" from-port="2" to-layer="924" to-port="0" />
		<edge from-layer="914" from-port="0" to-layer="916" to-port="0" />
		<edge from-layer="914" from-port="0" to-layer="923" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="921" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="922" to-port="0" />
		<edge from-layer="916" from-port="1" to-layer="922" to-port="1" />
		<edge from-layer="917" from-port="1" to-layer="918" to-port="0" />
		<edge from-layer="918" from-port="1" to-layer="920" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="921" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="2" />
		<edge from-layer="922" from-port="3" to-layer="923" to-port="1" />
		<edge from-layer="923" from-port="2" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="927" from-port="2" to-layer="929" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="929" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="929" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="930" from-port="0" to-layer="939" to-port="0" />
		<edge from-layer="930" from-port="0" to-layer="932" to-port="0" />
		<edge from-layer="931" from-port="0" to-layer="938" to-port="0" />
		<edge from-layer="931" from-port="0" to-layer="937" to-port="0" />
		<edge from-layer="932" from-port="1" to-layer="938" to-port="1" />
		<edge from-layer="933" from-port="1" to-layer="934" to-port="0" />
		<edge from-layer="934" from-port="1" to-layer="936" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="937" to-port="1" />
		<edge from-layer="937" from-port="2" to-layer="938" to-port="2" />
		<edge from-layer="938" from-port="3" to-layer="939" to-port="1" />
		<edge from-layer="939" from-port="2" to-layer="940" to-port="1" />
		<edge from-layer="940" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="941" from-port="2" to-layer="942" to-port="0" />
		<edge from-layer="942" from-port="2" to-layer="974" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="943" from-port="0" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="950" to-port="0" />
		<edge from-layer="946" from-port="2" to-layer="957" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="956" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="949" to-port="0" />
		<edge from-layer="948" from-port="0" to-layer="954" to-port="0" />
		<edge from-layer="948" from-port="0" to-layer="955" to-port="0" />
		<edge from-layer="949" from-port="1" to-layer="955" to-port="1" />
		<edge from-layer="950" from-port="1" to-layer="951" to-port="0" />
		<edge from-layer="951" from-port="1" to-layer="953" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="955" to-port="2" />
		<edge from-layer="955" from-port="3" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="957" to-port="1" />
		<edge from-layer="957" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="960" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="962" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="965" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="972" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="970" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="965" from-port="1" to-layer="971" to-port="1" />
		<edge from-layer="966" from-port="1" to-layer="967" to-port="0" />
		<edge from-layer="967" from-port="1" to-layer="969" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="969" to-port="1" />
		<edge from-layer="969" from-port="2" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="971" to-port="2" />
		<edge from-layer="971" from-port="3" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="974" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="975" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="975" from-port="2" to-layer="1007" to-port="1" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="978" from-port="0" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="983" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="990" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="982" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="989" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="987" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="988" to-port="0" />
		<edge from-layer="982" from-port="1" to-layer="988" to-port="1" />
		<edge from-layer="983" from-port="1" to-layer="984" to-port="0" />
		<edge from-layer="984" from-port="1" to-layer="986" to-port="0" />
		<edge from-layer="985" from-port="0" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="988" to-port="2" />
		<edge from-layer="988" from-port="3" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="990" to-port="1" />
		<edge from-layer="990" from-port="2" to-layer="992" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="992" to-port="1" />
		<edge from-layer="992" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="993" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="994" from-port="0" to-layer="995" to-port="1" />
		<edge from-layer="995" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="995" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="1005" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="998" to-port="0" />
		<edge from-layer="997" from-port="0" to-layer="1003" to-port="0" />
		<edge from-layer="997" from-port="0" to-layer="1004" to-port="0" />
		<edge from-layer="998" from-port="1" to-layer="1004" to-port="1" />
		<edge from-layer="999" from-port="1" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="1" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1004" to-port="2" />
		<edge from-layer="1004" from-port="3" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1007" to-port="0" />
		<edge from-layer="1007" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1008" from-port="2" to-layer="1009" to-port="1" />
		<edge from-layer="1009" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1010" from-port="0" to-layer="1011" to-port="1" />
		<edge from-layer="1011" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1012" from-port="0" to-layer="1015" to-port="0" />
		<edge from-layer="1012" from-port="0" to-layer="1018" to-port="1" />
		<edge from-layer="1013" from-port="0" to-layer="1018" to-port="2" />
		<edge from-layer="1014" from-port="0" to-layer="1016" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1016" to-port="1" />
		<edge from-layer="1016" from-port="2" to-layer="1018" to-port="3" />
		<edge from-layer="1017" from-port="0" to-layer="1018" to-port="4" />
		<edge from-layer="1018" from-port="5" to-layer="1020" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="1" />
		<edge from-layer="1020" from-port="2" to-layer="1022" to-port="0" />
		<edge from-layer="1021" from-port="0" to-layer="1022" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1025" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1039" to-port="0" />
		<edge from-layer="1027" from-port="0" to-layer="1028" to-port="0" />
		<edge from-layer="1028" from-port="1" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1031" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="1" />
		<edge from-layer="1031" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1035" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1033" from-port="0" to-layer="1038" to-port="2" />
		<edge from-layer="1034" from-port="0" to-layer="1036" to-port="0" />
		<edge from-layer="1035" from-port="1" to-layer="1036" to-port="1" />
		<edge from-layer="1036" from-port="2" to-layer="1038" to-port="3" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="4" />
		<edge from-layer="1038" from-port="5" to-layer="1057" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1204" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1072" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1090" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1105" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1123" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1138" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1156" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1171" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1189" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1222" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1237" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1256" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1271" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1289" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1304" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1322" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1337" to-port="1" />
		<edge from-layer="1038" from-port="5" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1071" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1039" from-port="2" to-layer="1170" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1039" from-port="2" to-layer="1270" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1240" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1043" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="1043" from-port="2" to-layer="1054" to-port="0" />
		<edge from-layer="1043" from-port="2" to-layer="1047" to-port="0" />
		<edge from-layer="1044" from-port="0" to-layer="1046" to-port="0" />
		<edge from-layer="1044" from-port="0" to-layer="1053" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1052" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1051" to-port="0" />
		<edge from-layer="1046" from-port="1" to-layer="1052" to-port="1" />
		<edge from-layer="1047" from-port="1" to-layer="1048" to-port="0" />
		<edge from-layer="1048" from-port="1" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1052" to-port="2" />
		<edge from-layer="1052" from-port="3" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1054" to-port="1" />
		<edge from-layer="1054" from-port="2" to-layer="1056" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1056" to-port="1" />
		<edge from-layer="1056" from-port="2" to-layer="1057" to-port="0" />
		<edge from-layer="1057" from-port="2" to-layer="1059" to-port="0" />
		<edge from-layer="1058" from-port="0" to-layer="1059" to-port="1" />
		<edge from-layer="1059" from-port="2" to-layer="1070" to-port="0" />
		<edge from-layer="1059" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1069" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1062" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1068" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1067" to-port="0" />
		<edge from-layer="1062" from-port="1" to-layer="1068" to-port="1" />
		<edge from-layer="1063" from-port="1" to-layer="1064" to-port="0" />
		<edge from-layer="1064" from-port="1" to-layer="1066" to-port="0" />
		<edge from-layer="1065" from-port="0" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1068" to-port="2" />
		<edge from-layer="1068" from-port="3" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1071" to-port="0" />
		<edge from-layer="1071" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1072" from-port="2" to-layer="1074" to-port="0" />
		<edge from-layer="1072" from-port="2" to-layer="1104" to-port="1" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="2" to-layer="1076" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1076" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1086" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1079" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1085" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1084" to-port="0" />
		<edge from-layer="1079" from-port="1" to-layer="1085" to-port="1" />
		<edge from-layer="1080" from-port="1" to-layer="1081" to-port="0" />
		<edge from-layer="1081" from-port="1" to-layer="1083" to-port="0" />
		<edge from-layer="1082" from-port="0" to-layer="1083" to-port="1" />
		<edge from-layer="1083" from-port="2" to-layer="1084" to-port="1" />
		<edge from-layer="1084" from-port="2" to-layer="1085" to-port="2" />
		<edge from-layer="1085" from-port="3" to-layer="1086" to-port="1" />
		<edge from-layer="1086" from-port="2" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1089" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1089" to-port="1" />
		<edge from-layer="1089" from-port="2" to-layer="1090" to-port="0" />
		<edge from-layer="1090" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1092" from-port="2" to-layer="1096" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1095" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1102" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1100" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1101" to-port="0" />
		<edge from-layer="1095" from-port="1" to-layer="1101" to-port="1" />
		<edge from-layer="1096" from-port="1" to-layer="1097" to-port="0" />
		<edge from-layer="1097" from-port="1" to-layer="1099" to-port="0" />
		<edge from-layer="1098" from-port="0" to-layer="1099" to-port="1" />
		<edge from-layer="1099" from-port="2" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="2" />
		<edge from-layer="1101" from-port="3" to-layer="1102" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="1104" from-port="2" to-layer="1105" to-port="0" />
		<edge from-layer="1105" from-port="2" to-layer="1107" to-port="0" />
		<edge from-layer="1105" from-port="2" to-layer="1137" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1107" to-port="1" />
		<edge from-layer="1107" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1108" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1120" to-port="0" />
		<edge from-layer="1109" from-port="2" to-layer="1113" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1112" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1119" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1118" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1117" to-port="0" />
		<edge from-layer="1112" from-port="1" to-layer="1118" to-port="1" />
		<edge from-layer="1113" from-port="1" to-layer="1114" to-port="0" />
		<edge from-layer="1114" from-port="1" to-layer="1116" to-port="0" />
		<edge from-layer="1115" from-port="0" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1117" to-port="1" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="2" />
		<edge from-layer="1118" from-port="3" to-layer="1119" to-port="1" />
		<edge from-layer="1119" from-port="2" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1122" to-port="0" />
		<edge from-layer="1121" from-port="0" to-layer="1122" to-port="1" />
		<edge from-layer="1122" from-port="2" to-layer="1123" to-port="0" />
		<edge from-layer="1123" from-port="2" to-layer="1125" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1125" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1128" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1135" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1133" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1134" to-port="0" />
		<edge from-layer="1128" from-port="1" to-layer="1134" to-port="1" />
		<edge from-layer="1129" from-port="1" to-layer="1130" to-port="0" />
		<edge from-layer="1130" from-port="1" to-layer="1132" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1133" to-port="1" />
		<edge from-layer="1133" from-port="2" to-layer="1134" to-port="2" />
		<edge from-layer="1134" from-port="3" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1136" to-port="1" />
		<edge from-layer="1136" from-port="2" to-layer="1137" to-port="0" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="2" to-layer="1238" to-port="0" />
		<edge from-layer="1139" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1142" to-port="0" />
		<edge from-layer="1141" from-port="0" to-layer="1142" to-port="1" />
		<edge from-layer="1142" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1142" from-port="2" to-layer="1146" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1145" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1152" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1151" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1150" to-port="0" />
		<edge from-layer="1145" from-port="1" to-layer="1151" to-port="1" />
		<edge from-layer="1146" from-port="1" to-layer="1147" to-port="0" />
		<edge from-layer="1147" from-port="1" to-layer="1149" to-port="0" />
		<edge from-layer="1148" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="1149" from-port="2" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="2" />
		<edge from-layer="1151" from-port="3" to-layer="1152" to-port="1" />
		<edge from-layer="1152" from-port="2" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1155" to-port="0" />
		<edge from-layer="1154" from-port="0" to-layer="1155" to-port="1" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1156" from-port="2" to-layer="1158" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1158" to-port="1" />
		<edge from-layer="1158" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1158" from-port="2" to-layer="1169" to-port="0" />
		<edge from-layer="1159" from-port="0" to-layer="1168" to-port="0" />
		<edge from-layer="1159" from-port="0" to-layer="1161" to-port="0" />
		<edge from-layer="1160" from-port="0" to-layer="1166" to-port="0" />
		<edge from-layer="1160" from-port="0" to-layer="1167" to-port="0" />
		<edge from-layer="1161" from-port="1" to-layer="1167" to-port="1" />
		<edge from-layer="1162" from-port="1" to-layer="1163" to-port="0" />
		<edge from-layer="1163" from-port="1" to-layer="1165" to-port="0" />
		<edge from-layer="1164" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1166" to-port="1" />
		<edge from-layer="1166" from-port="2" to-layer="1167" to-port="2" />
		<edge from-layer="1167" from-port="3" to-layer="1168" to-port="1" />
		<edge from-layer="1168" from-port="2" to-layer="1169" to-port="1" />
		<edge from-layer="1169" from-port="2" to-layer="1170" to-port="0" />
		<edge from-layer="1170" from-port="2" to-layer="1171" to-port="0" />
		<edge from-layer="1171" from-port="2" to-layer="1203" to-port="1" />
		<edge from-layer="1171" from-port="2" to-layer="1173" to-port="0" />
		<edge from-layer="1172" from-port="0" to-layer="1173" to-port="1" />
		<edge from-layer="1173" from-port="2" to-layer="1175" to-port="0" />
		<edge from-layer="1174" from-port="0" to-layer="1175" to-port="1" />
		<edge from-layer="1175" from-port="2" to-layer="1186" to-port="0" />
		<edge from-layer="1175" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1176" from-port="0" to-layer="1185" to-port="0" />
		<edge from-layer="1176" from-port="0" to-layer="1178" to-port="0" />
		<edge from-layer="1177" from-port="0" to-layer="1183" to-port="0" />
		<edge from-layer="1177" from-port="0" to-layer="1184" to-port="0" />
		<edge from-layer="1178" from-port="1" to-layer="1184" to-port="1" />
		<edge from-layer="1179" from-port="1" to-layer="1180" to-port="0" />
		<edge from-layer="1180" from-port="1" to-layer="1182" to-port="0" />
		<edge from-layer="1181" from-port="0" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="2" />
		<edge from-layer="1184" from-port="3" to-layer="1185" to-port="1" />
		<edge from-layer="1185" from-port="2" to-layer="1186" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1187" from-port="0" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1195" to-port="0" />
		<edge from-layer="1191" from-port="2" to-layer="1202" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1201" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1194" to-port="0" />
		<edge from-layer="1193" from-port="0" to-layer="1200" to-port="0" />
		<edge from-layer="1193" from-port="0" to-layer="1199" to-port="0" />
		<edge from-layer="1194" from-port="1" to-layer="1200" to-port="1" />
		<edge from-layer="1195" from-port="1" to-layer="1196" to-port="0" />
		<edge from-layer="1196" from-port="1" to-layer="1198" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="1198" from-port="2" to-layer="1199" to-port="1" />
		<edge from-layer="1199" from-port="2" to-layer="1200" to-port="2" />
		<edge from-layer="1200" from-port="3" to-layer="1201" to-port="1" />
		<edge from-layer="1201" from-port="2" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1203" to-port="0" />
		<edge from-layer="1203" from-port="2" to-layer="1204" to-port="0" />
		<edge from-layer="1204" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1204" from-port="2" to-layer="1236" to-port="1" />
		<edge from-layer="1205" from-port="0" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1207" from-port="0" to-layer="1208" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1212" to-port="0" />
		<edge from-layer="1208" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1209" from-port="0" to-layer="1211" to-port="0" />
		<edge from-layer="1209" from-port="0" to-layer="1218" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1216" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1217" to-port="0" />
		<edge from-layer="1211" from-port="1" to-layer="1217" to-port="1" />
		<edge from-layer="1212" from-port="1" to-layer="1213" to-port="0" />
		<edge from-layer="1213" from-port="1" to-layer="1215" to-port="0" />
		<edge from-layer="1214" from-port="0" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1217" to-port="2" />
		<edge from-layer="1217" from-port="3" to-layer="1218" to-port="1" />
		<edge from-layer="1218" from-port="2" to-layer="1219" to-port="1" />
		<edge from-layer="1219" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1220" from-port="0" to-layer="1221" to-port="1" />
		<edge from-layer="1221" from-port="2" to-layer="1222" to-port="0" />
		<edge from-layer="1222" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1223" from-port="0" to-layer="1224" to-port="1" />
		<edge from-layer="1224" from-port="2" to-layer="1228" to-port="0" />
		<edge from-layer="1224" from-port="2" to-layer="1235" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1227" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1234" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1233" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1232" to-port="0" />
		<edge from-layer="1227" from-port="1" to-layer="1233" to-port="1" />
		<edge from-layer="1228" from-port="1" to-layer="1229" to-port="0" />
		<edge from-layer="1229" from-port="1" to-layer="1231" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1231" to-port="1" />
		<edge from-layer="1231" from-port="2" to-layer="1232" to-port="1" />
		<edge from-layer="1232" from-port="2" to-layer="1233" to-port="2" />
		<edge from-layer="1233" from-port="3" to-layer="1234" to-port="1" />
		<edge from-layer="1234" from-port="2" to-layer="1235" to-port="1" />
		<edge from-layer="1235" from-port="2" to-layer="1236" to-port="0" />
		<edge from-layer="1236" from-port="2" to-layer="1237" to-port="0" />
		<edge from-layer="1237" from-port="2" to-layer="1238" to-port="1" />
		<edge from-layer="1238" from-port="2" to-layer="1338" to-port="0" />
		<edge from-layer="1239" from-port="0" to-layer="1240" to-port="1" />
		<edge from-layer="1240" from-port="2" to-layer="1242" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1242" to-port="1" />
		<edge from-layer="1242" from-port="2" to-layer="1253" to-port="0" />
		<edge from-layer="1242" from-port="2" to-layer="1246" to-port="0" />
		<edge from-layer="1243" from-port="0" to-layer="1252" to-port="0" />
		<edge from-layer="1243" from-port="0" to-layer="1245" to-port="0" />
		<edge from-layer="1244" from-port="0" to-layer="1251" to-port="0" />
		<edge from-layer="1244" from-port="0" to-layer="1250" to-port="0" />
		<edge from-layer="1245" from-port="1" to-layer="1251" to-port="1" />
		<edge from-layer="1246" from-port="1" to-layer="1247" to-port="0" />
		<edge from-layer="1247" from-port="1" to-layer="1249" to-port="0" />
		<edge from-layer="1248" from-port="0" to-layer="1249" to-port="1" />
		<edge from-layer="1249" from-port="2" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="2" />
		<edge from-layer="1251" from-port="3" to-layer="1252" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1253" to-port="1" />
		<edge from-layer="1253" from-port="2" to-layer="1255" to-port="0" />
		<edge from-layer="1254" from-port="0" to-layer="1255" to-port="1" />
		<edge from-layer="1255" from-port="2" to-layer="1256" to-port="0" />
		<edge from-layer="1256" from-port="2" to-layer="1258" to-port="0" />
		<edge from-layer="1257" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="1258" from-port="2" to-layer="1262" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1269" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1261" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1268" to-port="0" />
		<edge from-layer="1260" from-port="0" to-layer="1266" to-port="0" />
		<edge from-layer="1260" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="1261" from-port="1" to-layer="1267" to-port="1" />
		<edge from-layer="1262" from-port="1" to-layer="1263" to-port="0" />
		<edge from-layer="1263" from-port="1" to-layer="1265" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1265" from-port="2" to-layer="1266" to-port="1" />
		<edge from-layer="1266" from-port="2" to-layer="1267" to-port="2" />
		<edge from-layer="1267" from-port="3" to-layer="1268" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1270" to-port="0" />
		<edge from-layer="1270" from-port="2" to-layer="1271" to-port="0" />
		<edge from-layer="1271" from-port="2" to-layer="1303" to-port="1" />
		<edge from-layer="1271" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1272" from-port="0" to-layer="1273" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1275" to-port="1" />
		<edge from-layer="1275" from-port="2" to-layer="1286" to-port="0" />
		<edge from-layer="1275" from-port="2" to-layer="1279" to-port="0" />
		<edge from-layer="1276" from-port="0" to-layer="1285" to-port="0" />
		<edge from-layer="1276" from-port="0" to-layer="1278" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1283" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1284" to-port="0" />
		<edge from-layer="1278" from-port="1" to-layer="1284" to-port="1" />
		<edge from-layer="1279" from-port="1" to-layer="1280" to-port="0" />
		<edge from-layer="1280" from-port="1" to-layer="1282" to-port="0" />
		<edge from-layer="1281" from-port="0" to-layer="1282" to-port="1" />
		<edge from-layer="1282" from-port="2" to-layer="1283" to-port="1" />
		<edge from-layer="1283" from-port="2" to-layer="1284" to-port="2" />
		<edge from-layer="1284" from-port="3" to-layer="1285" to-port="1" />
		<edge from-layer="1285" from-port="2" to-layer="1286" to-port="1" />
		<edge from-layer="1286" from-port="2" to-layer="1288" to-port="0" />
		<edge from-layer="1287" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="0" />
		<edge from-layer="1289" from-port="2" to-layer="1291" to-port="0" />
		<edge from-layer="1290" from-port="0" to-layer="1291" to-port="1" />
		<edge from-layer="1291" from-port="2" to-layer="1295" to-port="0" />
		<edge from-layer="1291" from-port="2" to-layer="1302" to-port="0" />
		<edge from-layer="1292" from-port="0" to-layer="1301" to-port="0" />
		<edge from-layer="1292" from-port="0" to-layer="1294" to-port="0" />
		<edge from-layer="1293" from-port="0" to-layer="1299" to-port="0" />
		<edge from-layer="1293" from-port="0" to-layer="1300" to-port="0" />
		<edge from-layer="1294" from-port="1" to-layer="1300" to-port="1" />
		<edge from-layer="1295" from-port="1" to-layer="1296" to-port="0" />
		<edge from-layer="1296" from-port="1" to-layer="1298" to-port="0" />
		<edge from-layer="1297" from-port="0" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1299" to-port="1" />
		<edge from-layer="1299" from-port="2" to-layer="1300" to-port="2" />
		<edge from-layer="1300" from-port="3" to-layer="1301" to-port="1" />
		<edge from-layer="1301" from-port="2" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1303" to-port="0" />
		<edge from-layer="1303" from-port="2" to-layer="1304" to-port="0" />
		<edge from-layer="1304" from-port="2" to-layer="1306" to-port="0" />
		<edge from-layer="1304" from-port="2" to-layer="1336" to-port="1" />
		<edge from-layer="1305" from-port="0" to-layer="1306" to-port="1" />
		<edge from-layer="1306" from-port="2" to-layer="1308" to-port="0" />
		<edge from-layer="1307" from-port="0" to-layer="1308" to-port="1" />
		<edge from-layer="1308" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1308" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1318" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1311" to-port="0" />
		<edge from-layer="1310" from-port="0" to-layer="1316" to-port="0" />
		<edge from-layer="1310" from-port="0" to-layer="1317" to-port="0" />
		<edge from-layer="1311" from-port="1" to-layer="1317" to-port="1" />
		<edge from-layer="1312" from-port="1" to-layer="1313" to-port="0" />
		<edge from-layer="1313" from-port="1" to-layer="1315" to-port="0" />
		<edge from-layer="1314" from-port="0" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1316" to-port="1" />
		<edge from-layer="1316" from-port="2" to-layer="1317" to-port="2" />
		<edge from-layer="1317" from-port="3" to-layer="1318" to-port="1" />
		<edge from-layer="1318" from-port="2" to-layer="1319" to-port="1" />
		<edge from-layer="1319" from-port="2" to-layer="1321" to-port="0" />
		<edge from-layer="1320" from-port="0" to-layer="1321" to-port="1" />
		<edge from-layer="1321" from-port="2" to-layer="1322" to-port="0" />
		<edge from-layer="1322" from-port="2" to-layer="1324" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1324" from-port="2" to-layer="1335" to-port="0" />
		<edge from-layer="1325" from-port="0" to-layer="1327" to-port="0" />
		<edge from-layer="1325" from-port="0" to-layer="1334" to-port="0" />
		<edge from-layer="1326" from-port="0" to-layer="1332" to-port="0" />
		<edge from-layer="1326" from-port="0" to-layer="1333" to-port="0" />
		<edge from-layer="1327" from-port="1" to-layer="1333" to-port="1" />
		<edge from-layer="1328" from-port="1" to-layer="1329" to-port="0" />
		<edge from-layer="1329" from-port="1" to-layer="1331" to-port="0" />
		<edge from-layer="1330" from-port="0" to-layer="1331" to-port="1" />
		<edge from-layer="1331" from-port="2" to-layer="1332" to-port="1" />
		<edge from-layer="1332" from-port="2" to-layer="1333" to-port="2" />
		<edge from-layer="1333" from-port="3" to-layer="1334" to-port="1" />
		<edge from-layer="1334" from-port="2" to-layer="1335" to-port="1" />
		<edge from-layer="1335" from-port="2" to-layer="1336" to-port="0" />
		<edge from-layer="1336" from-port="2" to-layer="1337" to-port="0" />
		<edge from-layer="1337" from-port="2" to-layer="1338" to-port="1" />
		<edge from-layer="1338" from-port="2" to-layer="1340" to-port="0" />
		<edge from-layer="1339" from-port="0" to-layer="1340" to-port="1" />
		<edge from-layer="1340" from-port="2" to-layer="1347" to-port="0" />
		<edge from-layer="1341" from-port="0" to-layer="1344" to-port="0" />
		<edge from-layer="1341" from-port="0" to-layer="1347" to-port="1" />
		<edge from-layer="1342" from-port="0" to-layer="1347" to-port="2" />
		<edge from-layer="1343" from-port="0" to-layer="1345" to-port="0" />
		<edge from-layer="1344" from-port="1" to-layer="1345" to-port="1" />
		<edge from-layer="1345" from-port="2" to-layer="1347" to-port="3" />
		<edge from-layer="1346" from-port="0" to-layer="1347" to-port="4" />
		<edge from-layer="1347" from-port="5" to-layer="1349" to-port="0" />
		<edge from-layer="1348" from-port="0" to-layer="1349" to-port="1" />
		<edge from-layer="1349" from-port="2" to-layer="1351" to-port="0" />
		<edge from-layer="1350" from-port="0" to-layer="1351" to-port="1" />
		<edge from-layer="1351" from-port="2" to-layer="1355" to-port="0" />
		<edge from-layer="1351" from-port="2" to-layer="1362" to-port="0" />
		<edge from-layer="1352" from-port="0" to-layer="1354" to-port="0" />
		<edge from-layer="1352" from-port="0" to-layer="1361" to-port="0" />
		<edge from-layer="1353" from-port="0" to-layer="1359" to-port="0" />
		<edge from-layer="1353" from-port="0" to-layer="1360" to-port="0" />
		<edge from-layer="1354" from-port="1" to-layer="1360" to-port="1" />
		<edge from-layer="1355" from-port="1" to-layer="1356" to-port="0" />
		<edge from-layer="1356" from-port="1" to-layer="1358" to-port="0" />
		<edge from-layer="1357" from-port="0" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1359" to-port="1" />
		<edge from-layer="1359" from-port="2" to-layer="1360" to-port="2" />
		<edge from-layer="1360" from-port="3" to-layer="1361" to-port="1" />
		<edge from-layer="1361" from-port="2" to-layer="1362" to-port="1" />
		<edge from-layer="1362" from-port="2" to-layer="1369" to-port="0" />
		<edge from-layer="1363" from-port="0" to-layer="1366" to-port="0" />
		<edge from-layer="1363" from-port="0" to-layer="1369" to-port="1" />
		<edge from-layer="1364" from-port="0" to-layer="1369" to-port="2" />
		<edge from-layer="1365" from-port="0" to-layer="1367" to-port="0" />
		<edge from-layer="1366" from-port="1" to-layer="1367" to-port="1" />
		<edge from-layer="1367" from-port="2" to-layer="1369" to-port="3" />
		<edge from-layer="1368" from-port="0" to-layer="1369" to-port="4" />
		<edge from-layer="1369" from-port="5" to-layer="1370" to-port="0" />
		<edge from-layer="1370" from-port="1" to-layer="1372" to-port="0" />
		<edge from-layer="1371" from-port="0" to-layer="1372" to-port="1" />
		<edge from-layer="1372" from-port="2" to-layer="1373" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
