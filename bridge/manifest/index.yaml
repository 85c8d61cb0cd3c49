# One file per area, in the order of the header and the reference. docs/bridge-manifest.md has the notation.
areas: [core, builder, network, layers, control, attention, parser, runtime, context, plugins, callbacks, tactics,
  safety, cudart, driver, postprocess, letterbox]

# Interfaces that users implement. Coverage counts them apart from the methods that users call.
implemented: [IAlgorithmSelector, IDebugListener, IErrorRecorder, IGpuAllocator, IGpuAsyncAllocator,
  IInt8Calibrator, IInt8EntropyCalibrator, IInt8EntropyCalibrator2, IInt8LegacyCalibrator, IInt8MinMaxCalibrator,
  ILogger, ILoggerFinder, IOutputAllocator, IPluginChecker, IPluginCreator, IPluginCreatorV3One, IPluginResource,
  IPluginV2, IPluginV2DynamicExt, IPluginV2Ext, IPluginV2IOExt, IPluginV3, IPluginV3OneBuild, IPluginV3OneCore,
  IPluginV3OneRuntime, IProfiler, IProgressMonitor, IRefitterObserver, IStreamReader, IStreamReaderV2,
  IStreamWriter, IVersionedInterface]

# What is not bridged, by reason: a class, Class::method, Class::method(types), or *::method.
deferred:
  Plugins are written in C++. The bridge loads and creates them, but does not implement them.:
    [IDimensionExpr, IExprBuilder, ILoggerFinder, IPluginCreator, IPluginResource, IPluginResourceContext, IPluginV2,
     IPluginV2DynamicExt, IPluginV2Ext, IPluginV2IOExt, IPluginV3, IPluginV3OneBuild, IPluginV3OneCore,
     IPluginV3OneRuntime, "IPluginRegistry::acquirePluginResource", "IPluginRegistry::releasePluginResource"]
  trtb_release deletes the object, which is what replaced this call.: ["*::destroy"]
  A trtb_dims has the same two numbers.: [DimsHW]
  The bridge answers this itself.:
    [IVersionedInterface, "*::getInterfaceInfo", "*::getInterfaceVersion", "*::getAlgorithm", "*::incRefCount",
     "*::decRefCount"]
  It arrives at the callback of its plain twin.:
    [IGpuAsyncAllocator, "IGpuAllocator::allocateAsync", "IGpuAllocator::deallocateAsync", "IGpuAllocator::free",
     "IOutputAllocator::reallocateOutputAsync"]
  Deprecated, and another overload or interface is bridged in its place.:
    [IInt8LegacyCalibrator, IStreamReader, "IRuntime::deserializeCudaEngine(IStreamReader&)",
     "IRuntime::deserializeCudaEngine(const void*, size_t, IPluginFactory*)",
     "IPluginRegistry::registerCreator(IPluginCreator&, const AsciiChar*const)",
     "IPluginRegistry::deregisterCreator(const IPluginCreator&)"]
  It takes a std::vector, whose layout depends on the compiler. supportsModelV2 replaced it.:
    ["IParser::supportsModel"]
  It needs a library or a build that only NVIDIA's automotive SDK has.:
    [IConsistencyChecker, IPluginChecker, "safe::IPluginRegistry", "safe::IExecutionContext::getErrorBuffer",
     "safe::IExecutionContext::setErrorBuffer"]
  8.6.0's public header declares these in vtable slots that its library does not have.:
    ["IParser::clearFlag", "IParser::getFlag", "IParser::getFlags", "IParser::getUsedVCPluginLibraries",
     "IParser::setFlag", "IParser::setFlags"]
  Its records have no C form yet.: [IRefitterObserver, "IParserRefitter::setRefitObserver"]
